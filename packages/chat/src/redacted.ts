import type { Redact, RunOutcome } from '@oda/protocol'
import { shorten } from './shorten.js'

/** A run's outcome with its secrets taken out. */
export function redactedOutcome(outcome: RunOutcome, redact: Redact): RunOutcome {
  const { value, failure, logs } = outcome
  return {
    ...outcome,
    ...(value !== undefined && { value: shorten(value, { left: Number.POSITIVE_INFINITY, redact }) }),
    ...(failure && { failure: { ...failure, message: redact(failure.message) } }),
    logs: logs.map(({ level, text }) => ({ level, text: redact(text) })),
  }
}
