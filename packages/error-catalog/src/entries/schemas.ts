import { entry, fixedEntry } from '../entry.js'

/** Violations of a schema. Each message reads after the path of the value that it is about. */
export const schemaEntries = {
  VALUE_MISSING: entry<{ expected?: string; neededBy?: string }>({
    message: ({ expected, neededBy }) =>
      `is required${neededBy ? ` when ${neededBy} is given` : ''}${expected ? ` (${expected})` : ''}`,
    fix: 'Add the property.',
    example: { expected: 'a string' },
  }),
  VALUE_UNKNOWN_PROPERTY: entry<{ known: string; nearest?: string }>({
    message: ({ known, nearest }) => {
      if (nearest) return `is not a known property; did you mean ${nearest}?`
      return known ? `is not a known property; use only ${known}` : 'is not a known property; leave it out'
    },
    fix: 'Correct the name, or leave the property out.',
    example: { known: '"path", "limit"' },
  }),
  VALUE_BAD_PROPERTY_NAME: entry<{ reason: string }>({
    message: ({ reason }) => `has a name that ${reason}`,
    fix: 'Rename the property.',
    example: { reason: 'must match the pattern ^[a-z]+$' },
  }),
  VALUE_WRONG_TYPE: entry<{ expected: string; given: string }>({
    message: ({ expected, given }) => `must be ${expected}, not ${given}`,
    fix: 'Pass a value of the declared type. Nothing is converted for you.',
    example: { expected: 'a string', given: 'the number 3' },
  }),
  VALUE_NOT_LISTED: entry<{ allowed: string; given: string; nearest?: string }>({
    message: ({ allowed, given, nearest }) =>
      `must be ${allowed}, not ${given}${nearest ? `; did you mean ${nearest}?` : ''}`,
    fix: 'Pass one of the listed values, spelled exactly.',
    example: { allowed: 'one of "asc", "desc"', given: 'the string "up"' },
  }),
  VALUE_OUT_OF_RANGE: entry<{ bound: string; given: number }>({
    message: ({ bound, given }) => `must be ${bound}, not ${given}`,
    fix: 'Pass a number within the bound.',
    example: { bound: 'at most 100', given: 250 },
  }),
  VALUE_WRONG_SIZE: entry<{ bound: string; given: number }>({
    message: ({ bound, given }) => `must have ${bound}, not ${given}`,
    fix: 'Shorten or lengthen the value to fit the bound.',
    example: { bound: 'at most 3 items', given: 5 },
  }),
  VALUE_PATTERN_MISMATCH: entry<{ pattern: string; given: string }>({
    message: ({ pattern, given }) => `must match the pattern ${pattern}, which ${given} does not`,
    fix: 'Pass a string that the regular expression matches.',
    example: { pattern: '^[a-z]+$', given: 'the string "A1"' },
  }),
  VALUE_DUPLICATE_ITEM: entry<{ first: number; second: number }>({
    message: ({ first, second }) => `must not repeat an item, but items ${first} and ${second} are equal`,
    fix: 'Remove the repeats.',
    example: { first: 0, second: 2 },
  }),
  VALUE_NO_ALTERNATIVE: entry<{ count: number; nearest: number; reason: string }>({
    message: ({ count, nearest, reason }) =>
      `${reason} (for alternative ${nearest}, the nearest of ${count}; none matched)`,
    fix: 'Correct the value for the nearest alternative, or use another one.',
    example: { count: 3, nearest: 2, reason: 'is required' },
  }),
  VALUE_SEVERAL_ALTERNATIVES: entry<{ matched: string }>({
    message: ({ matched }) => `must match exactly one alternative, but matches alternatives ${matched}`,
    fix: 'Keep only what belongs to one alternative.',
    example: { matched: '1, 2' },
  }),
  VALUE_BREAKS_RULE: entry<{ rule: string }>({
    message: ({ rule }) => `must satisfy the schema rule ${rule}`,
    fix: "Read the tool's schema and change the value to fit that rule.",
    example: { rule: '{"not":{"required":["id"]}}' },
  }),
  VALUE_FORBIDDEN: fixedEntry('is not allowed; leave it out', 'Leave the value out.'),
  VALUE_MORE_VIOLATIONS: entry<{ shown: number }>({
    message: ({ shown }) => `has more problems than the ${shown} shown`,
    fix: 'Correct the problems shown, and others of their kind, then try again.',
    example: { shown: 20 },
  }),
  VALUE_CHECK_FAILED: entry<{ reason: string }>({
    message: ({ reason }) => `could not be checked against the schema: ${reason}`,
    fix: "Pass simpler data. If that fails too, the schema's own code needs correcting.",
    example: { reason: 'Maximum call stack size exceeded' },
  }),
}
