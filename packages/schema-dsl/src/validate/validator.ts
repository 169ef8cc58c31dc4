import type { Catalog } from '@oda/error-catalog'
import type { JsonSchema, Violation } from '@oda/types'
import { NO_CONTEXT, type Predicate } from './create-ajv.js'
import { explain } from './explain.js'
import { createMatcher, type Matcher } from './matcher.js'
import { bounded, checkFailed, type Finding, MOST_VIOLATIONS, toViolation } from './violations.js'

type Validate = (value: unknown) => Violation[]

export interface Validator {
  /** Empty for a valid value. */
  readonly validate: Validate
  /** The same with paths as lists of keys, and undefined for a valid value. */
  readonly issues: (value: unknown) => Finding[] | undefined
}

export interface ValidatorOptions {
  readonly mostViolations?: number
  /** Receives a `validate` that is bound to the compiled code, which the engine can then inline. */
  readonly onCompiled?: (validate: Validate) => void
}

/** Compiles on first use. ajv gives the verdict; only a refused value is walked again, to say why. */
export function createValidator(
  schema: () => JsonSchema,
  catalog: Catalog,
  { mostViolations = MOST_VIOLATIONS, onCompiled }: ValidatorOptions = {},
): Validator {
  let matcher: Matcher | undefined
  let accepts: Predicate = value => {
    accepts = (matcher ??= createMatcher(schema())).compileRoot()
    onCompiled?.(validateWith(accepts))
    return accepts(value)
  }

  function whyRefused(value: unknown): Finding[] {
    matcher ??= createMatcher(schema())
    try {
      return bounded(explain(matcher, catalog, value, mostViolations), catalog, mostViolations)
    } finally {
      matcher.forget()
    }
  }

  function validateWith(predicate: Predicate): Validate {
    return value => {
      try {
        return predicate(value, NO_CONTEXT) ? [] : whyRefused(value).map(toViolation)
      } catch (error) {
        return checkFailed(error, catalog).map(toViolation)
      }
    }
  }

  return {
    validate: validateWith(value => accepts(value, NO_CONTEXT)),
    issues(value) {
      try {
        return accepts(value, NO_CONTEXT) ? undefined : whyRefused(value)
      } catch (error) {
        return checkFailed(error, catalog)
      }
    },
  }
}
