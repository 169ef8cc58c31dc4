import { callEntries } from './entries/calls.js'
import { confinementEntries } from './entries/confinement.js'
import { jsonEntries } from './entries/json.js'
import { programEntries } from './entries/programs.js'
import { runEntries } from './entries/runs.js'
import { schemaEntries } from './entries/schemas.js'
import { serviceEntries } from './entries/services.js'

export const entries = {
  ...runEntries,
  ...programEntries,
  ...confinementEntries,
  ...callEntries,
  ...jsonEntries,
  ...schemaEntries,
  ...serviceEntries,
}

/** The stable name of a refusal. Code branches on this, never on message text. */
export type Code = keyof typeof entries

/** The facts that the message of `C` names. */
export type ParamsOf<C extends Code> = (typeof entries)[C]['example']
