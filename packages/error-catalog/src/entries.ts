import { callEntries } from './entries/calls.js'
import { confinementEntries } from './entries/confinement.js'
import { jsonEntries } from './entries/json.js'
import { dslEntries } from './entries/dsl.js'
import { halfEntries } from './entries/halves.js'
import { packageEntries } from './entries/packages.js'
import { packageFolderEntries } from './entries/package-folders.js'
import { programEntries } from './entries/programs.js'
import { runEntries } from './entries/runs.js'
import { schemaEntries } from './entries/schemas.js'
import { serviceEntries } from './entries/services.js'

/** The entries, under the headings of the reference page. A code belongs to one area only. */
export const areas = {
  Runs: runEntries,
  Programs: programEntries,
  Confinement: confinementEntries,
  'Tools and calls': callEntries,
  'Lossless JSON': jsonEntries,
  'Schema violations': schemaEntries,
  'The schema DSL': dslEntries,
  'Host halves': halfEntries,
  Packages: packageEntries,
  'Package folders': packageFolderEntries,
  'Files, commands and the web': serviceEntries,
}

type AllOf<Union> = (Union extends unknown ? (part: Union) => void : never) extends (all: infer All) => void
  ? All
  : never

export const entries = Object.assign({}, ...Object.values(areas)) as AllOf<(typeof areas)[keyof typeof areas]>

/** The stable name of a refusal. Code branches on this, never on message text. */
export type Code = keyof typeof entries

/** The facts that the message of `C` names. */
export type ParamsOf<C extends Code> = (typeof entries)[C]['example']
