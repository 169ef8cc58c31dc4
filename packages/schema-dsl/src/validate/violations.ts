import { type Catalog, messageOf } from '@oda/error-catalog'
import { formatPath } from '@oda/lossless-json'
import type { Violation } from '@oda/types'
import { clipEnd } from '@oda/util/clip/internal'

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
export function bounded(findings: readonly Finding[], catalog: Catalog, most = MOST_VIOLATIONS): Finding[] {
  const shown = findings
    .slice(0, most)
    .map(({ path, message }) => ({ path, message: clipEnd(message, LONGEST_MESSAGE) }))
  if (findings.length > most)
    shown.push({ path: [], message: catalog.message('VALUE_MORE_VIOLATIONS', { shown: most }) })
  return shown
}

/** The one finding of a check that threw. */
export function checkFailed(error: unknown, catalog: Catalog): Finding[] {
  const message = catalog.message('VALUE_CHECK_FAILED', { reason: messageOf(error) })
  return bounded([{ path: [], message }], catalog)
}

export function toViolation({ path, message }: Finding): Violation {
  const keys = path.map(key => (typeof key === 'string' ? clipEnd(key, LONGEST_KEY) : key))
  return { path: clipEnd(formatPath(keys), LONGEST_PATH), message }
}

export function toViolations(findings: readonly Finding[], catalog: Catalog): Violation[] {
  return bounded(findings, catalog).map(toViolation)
}
