import type { Json, JsonObject } from '@oda/lossless-json'
import type { Description } from '../description/description.js'
import type { Setup } from '../setup.js'
import { convert, type Use } from './convert.js'
import { DETAILS } from './detail.js'

/** Characters that the declaration of an operation's arguments may take, and so may that of its result. */
const ROOM = 8000
/** So many schemas never fit in that room. */
const MOST_PARTS = 1500

/** As much of a schema of the operation `name` as a model can read. */
export function declared(
  name: string,
  schema: Json,
  use: Use,
  description: Description,
  { name: api, schemas }: Setup,
): JsonObject {
  const isResult = use.side === 'result'
  for (const detail of DETAILS) {
    const form = convert(schema, description, { ...use, purpose: 'declare', detail, mostParts: MOST_PARTS })
    if (!form) continue
    // A search reads every operation's arguments, and most are so plainly short that they need not be measured.
    if (!form.$defs && JSON.stringify(form, null, 2).length < ROOM / 2) return form
    const sides = isResult ? { inputSchema: {}, outputSchema: form } : { inputSchema: form }
    if (schemas.declareTools([{ path: [api, name], description: '', ...sides }]).length <= ROOM) return form
  }
  return isResult ? { description: 'Too large to declare.' } : { type: 'object' }
}
