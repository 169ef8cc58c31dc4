import { type Catalog, messageOf } from '@oda/error-catalog'
import type { JsonSchema, Violation } from '@oda/protocol'
import { explain } from './explain.js'
import { createMatcher, type Matcher } from './matcher.js'
import { toViolations } from './violations.js'

/** Compiles on first use. ajv gives the verdict; only a refused value is walked again, to say why. */
export function createValidator(schema: JsonSchema, catalog: Catalog): (value: unknown) => Violation[] {
  let matcher: Matcher | undefined
  return value => {
    try {
      matcher ??= createMatcher(schema)
      if (matcher.matches(matcher.document.root, value)) return []
      return toViolations(explain(matcher, catalog, value), catalog)
    } catch (error) {
      const message = catalog.message('VALUE_CHECK_FAILED', { reason: messageOf(error) })
      return toViolations([{ path: [], message }], catalog)
    } finally {
      matcher?.forget()
    }
  }
}
