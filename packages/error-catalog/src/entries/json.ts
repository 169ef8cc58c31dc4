import { entry } from '../entry.js'

export const jsonEntries = {
  JSON_NOT_LOSSLESS: entry({
    message: ({ path, reason }) => `${path || 'the value'} is not lossless JSON: ${reason}`,
    fix: 'Build the value from plain objects, arrays, strings, finite numbers, booleans and null.',
    example: { path: 'rows[0].id', reason: 'found a BigInt; convert it with String() or Number()' },
  }),
}
