import { type Catalog, messageOf } from '@oda/error-catalog'
import type { JsonSchema, Violation } from '@oda/protocol'
import type { Predicate } from './create-ajv.js'
import { explain } from './explain.js'
import { createMatcher, type Matcher } from './matcher.js'
import { bounded, type Finding, MOST_VIOLATIONS, toViolation } from './violations.js'

export interface Validator {
  /** Empty for a valid value. */
  readonly validate: (value: unknown) => Violation[]
  /** The same with paths as lists of keys, and undefined for a valid value. */
  readonly issues: (value: unknown) => Finding[] | undefined
}

/** Compiles on first use. ajv gives the verdict; only a refused value is walked again, to say why. */
export function createValidator(
  schema: () => JsonSchema,
  catalog: Catalog,
  most = MOST_VIOLATIONS,
): Validator {
  let matcher: Matcher | undefined
  let accepts: Predicate = value => {
    matcher ??= createMatcher(schema())
    accepts = matcher.compileRoot()
    return accepts(value)
  }

  function whyRefused(value: unknown): Finding[] {
    try {
      matcher ??= createMatcher(schema())
      return bounded(explain(matcher, catalog, value, most), catalog, most)
    } catch (error) {
      return checkFailed(error)
    } finally {
      matcher?.forget()
    }
  }

  function checkFailed(error: unknown): Finding[] {
    const message = catalog.message('VALUE_CHECK_FAILED', { reason: messageOf(error) })
    return bounded([{ path: [], message }], catalog)
  }

  function issues(value: unknown): Finding[] | undefined {
    try {
      return accepts(value) ? undefined : whyRefused(value)
    } catch (error) {
      return checkFailed(error)
    }
  }

  return { issues, validate: value => issues(value)?.map(toViolation) ?? [] }
}
