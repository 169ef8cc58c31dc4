import type { Catalog } from '@oda/error-catalog'
import type { Checked, JsonSchema } from '@oda/types'
import { hasDefaults } from '../schema/defaults.js'
import { admitDefaults } from './admit-defaults.js'
import { NO_CONTEXT, type Predicate } from './create-ajv.js'
import { explain } from './explain.js'
import { fillDefaults } from './fill-defaults.js'
import { createMatcher, type Matcher } from './matcher.js'
import { checkFailed, MOST_VIOLATIONS, toViolation, toViolations } from './violations.js'

/**
 * Checks a tool's arguments against its JSON Schema, and never refuses what that schema offers as a default.
 * Arguments that pass as they are cost nothing more: the defaults are first read when some do not.
 */
export function createArgumentsCheck(schema: JsonSchema, catalog: Catalog): (value: unknown) => Checked {
  let strict: Matcher | undefined
  let accepts: Predicate | undefined
  let lenient: Matcher | undefined

  function checkWithDefaults(matcher: Matcher, given: unknown): Checked {
    const { root } = matcher.document
    try {
      const value =
        matcher !== strict && typeof root === 'object' ? fillDefaults(matcher, root, given) : given
      const findings = explain(matcher, catalog, value, MOST_VIOLATIONS)
      return findings.length === 0 ? { value } : { violations: toViolations(findings, catalog) }
    } finally {
      matcher.forget()
    }
  }

  return value => {
    try {
      strict ??= createMatcher(schema)
      if ((accepts ??= strict.compileRoot())(value, NO_CONTEXT)) return { value }
      lenient ??= hasDefaults(strict.document) ? admitDefaults(createMatcher(schema)) : strict
      return checkWithDefaults(lenient, value)
    } catch (error) {
      return { violations: checkFailed(error, catalog).map(toViolation) }
    }
  }
}
