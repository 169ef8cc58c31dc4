import type { Catalog } from '@oda/error-catalog'
import { formatPath } from '@oda/lossless-json'
import type { Violation } from '@oda/protocol'
import { clip } from '../text.js'

/** Enough to show every kind of mistake, and few enough for a model to read. */
export const MOST_VIOLATIONS = 20
const LONGEST_KEY = 80
const LONGEST_PATH = 300
const LONGEST_MESSAGE = 600

export type Path = readonly (string | number)[]

export interface Finding {
  readonly path: Path
  readonly message: string
  /** Set if the value is of another type, or not a listed one: a sign that another alternative was meant. */
  readonly mismatch?: 'type' | 'value'
  /** Set once the message says which alternative it is about. */
  readonly attributed?: true
}

/** Bounds findings in number and length. */
export function toViolations(findings: readonly Finding[], catalog: Catalog): Violation[] {
  const violations = findings.slice(0, MOST_VIOLATIONS).map(({ path, message }) => ({
    path: clip(
      formatPath(path.map(key => (typeof key === 'string' ? clip(key, LONGEST_KEY) : key))),
      LONGEST_PATH,
    ),
    message: clip(message, LONGEST_MESSAGE),
  }))
  if (findings.length > MOST_VIOLATIONS) {
    violations.push({
      path: '',
      message: catalog.message('VALUE_MORE_VIOLATIONS', { shown: MOST_VIOLATIONS }),
    })
  }
  return violations
}
