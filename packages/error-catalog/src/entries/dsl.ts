import { type Entry, entry } from '../entry.js'

/** A rule that needs no facts but the place that broke it. */
function rule(words: string, fix: string, place: string): Entry<{ place: string }> {
  return { message: params => `${params.place} ${words}`, fix, example: { place } }
}

/** Rules of the unified schema DSL. A `place` is the caller's label, if any, and a path: `parameters.n.minimum`. */
export const dslEntries = {
  SCHEMA_KEY_UNSUPPORTED: rule(
    'is not supported by the unified schema DSL',
    'Remove the key. State a bound or a pattern in the description, and check it in your code.',
    'harness.defineTool parameters.n.minimum',
  ),
  SCHEMA_KEYS_NOT_PLAIN: rule(
    'must contain only own enumerable string keys',
    'Write a plain literal: no symbols, getters, hidden keys, class or prototype.',
    'harness.defineTool parameters',
  ),
  SCHEMA_KEY_MISPLACED: entry<{ place: string; here: string; belongs: string }>({
    message: ({ place, here, belongs }) =>
      `${place} is not supported by the unified schema DSL ${here}; it belongs on ${belongs}`,
    fix: 'Move the key to the schema that it is about, or remove it.',
    example: { place: 'parameters.tags.enum', here: 'on type "array"', belongs: 'a scalar type' },
  }),
  SCHEMA_TYPE_UNSUPPORTED: entry<{ place: string; given: string }>({
    message: ({ place, given }) =>
      `${place} must declare a supported type, as in { type: 'string' }, but ${given}; use string, number, integer, boolean, null, array, object or json, or oneOf for a choice`,
    fix: 'Give the schema one of the listed types, or a oneOf.',
    example: { place: 'parameters.n', given: 'its type is the string "float"' },
  }),
  SCHEMA_WRONG_VALUE: entry<{ place: string; expected: string; given: string }>({
    message: ({ place, expected, given }) => `${place} must be ${expected}, not ${given}`,
    fix: 'Give the key a value of the kind that the message names.',
    example: { place: 'parameters.n.enum[1]', expected: 'an integer', given: 'the string "2"' },
  }),
  SCHEMA_REQUIRED_UNDECLARED: entry<{ place: string; name: string; nearest?: string }>({
    message: ({ place, name, nearest }) =>
      `${place} lists only declared properties, and ${name} is not one; ${nearest ? `did you mean ${nearest}?` : 'declare it under properties or remove it'}`,
    fix: 'Declare the property, or take its name off the list.',
    example: { place: 'parameters.required', name: '"pth"', nearest: '"path"' },
  }),
  SCHEMA_ONE_OF_TOO_SHORT: rule(
    'holds at least two schemas, in an array; write a single schema without oneOf',
    'List two or more schemas, or use the one schema directly.',
    'parameters.id.oneOf',
  ),
  SCHEMA_ONE_OF_WITH_TYPE: rule(
    'cannot declare both type and oneOf; put a type in each oneOf branch instead',
    'Remove the type beside oneOf.',
    'parameters.id',
  ),
  SCHEMA_ENUM_EMPTY: rule(
    'is a non-empty array; list at least one value, or leave enum out',
    'List the allowed values in an array.',
    'parameters.order.enum',
  ),
  SCHEMA_OPENNESS_UNSTATED: rule(
    'must be explicitly true or false',
    'Add additionalProperties: false to refuse undeclared properties, or true to let them through.',
    'parameters.options.additionalProperties',
  ),
  SCHEMA_ROOT_CLOSED: rule(
    'must be true or omitted, because the implicit parameter root is open',
    'Remove additionalProperties from the root of the parameters.',
    'parameters.additionalProperties',
  ),
  SCHEMA_ARRAY_SPARSE: rule(
    'is a gap in a sparse array; fill it or remove the extra comma',
    'Give the array an item at every index.',
    'parameters.order.enum[1]',
  ),
  SCHEMA_NOT_JSON: entry<{ place: string; reason: string }>({
    message: ({ place, reason }) => `${place} must be lossless JSON data: ${reason}`,
    fix: 'Use only objects, arrays, strings, finite numbers, booleans and null.',
    example: { place: 'parameters.since.default', reason: 'found undefined; use null or leave it out' },
  }),
  SCHEMA_CYCLE: rule(
    "is circular: a schema cannot contain itself; use { type: 'json' } for the part that recurses",
    'Break the cycle with the json type.',
    'parameters.tree.items',
  ),
  SCHEMA_TOO_DEEP: entry<{ place: string; limit: number }>({
    message: ({ place, limit }) =>
      `${place} is nested more than ${limit} schemas deep; flatten it, or use { type: 'json' } for the inner part`,
    fix: 'Nest fewer schemas.',
    example: { place: 'schema.items.items…', limit: 64 },
  }),
  SCHEMA_TOO_LARGE: entry<{ place: string; limit: number }>({
    message: ({ place, limit }) =>
      `${place} reuses its parts so often that writing them out would add more than ${limit} schemas; use { type: 'json' } for the repeated part`,
    fix: 'Reuse fewer or smaller parts.',
    example: { place: 'schema', limit: 10_000 },
  }),
  SCHEMA_TARGET_UNSUPPORTED: entry<{ target: string }>({
    message: ({ target }) =>
      `cannot write JSON Schema for the target ${target}; use "draft-2020-12" or "draft-07"`,
    fix: 'Ask for one of the two drafts.',
    example: { target: '"openapi-3.0"' },
  }),
}
