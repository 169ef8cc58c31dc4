import { type Catalog, Refusal } from '@oda/error-catalog'
import type { Access } from '@oda/protocol'
import {
  type RunLimits,
  type RunLimitsInput,
  runLimitsSchema,
  withDefaultReserve,
} from '@oda/protocol/internal'

export { type RunLimits, type RunLimitsInput, runLimitsSchema }

export function checkLimits(limits: RunLimitsInput, catalog: Catalog): RunLimits {
  const { data, error } = runLimitsSchema.safeParse(limits)
  if (data) return withDefaultReserve(data, limits.concurrentRuns !== undefined)
  const [issue] = error.issues
  throw new Refusal(catalog, 'RUN_LIMITS_INVALID', {
    field: ['limits', ...(issue?.path ?? [])].join('.'),
    reason: issue?.message ?? error.message,
  })
}

/** `access` under the runner's own caps. Where both have one, the lower holds. */
export function withCaps(access: Access, limits: RunLimits): Access {
  const capped = { ...access }
  for (const name of ['memoryMiB', 'processes'] as const) {
    const cap = limits[name]
    if (cap !== undefined) capped[name] = Math.min(cap, access[name] ?? cap)
  }
  return capped
}
