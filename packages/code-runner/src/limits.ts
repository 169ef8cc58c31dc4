import { type Catalog, Refusal } from '@oda/error-catalog'
import { type RunLimits, type RunLimitsInput, runLimitsSchema } from '@oda/protocol/internal'

export { type RunLimits, type RunLimitsInput, runLimitsSchema }

export function checkLimits(limits: RunLimitsInput, catalog: Catalog): RunLimits {
  const { data, error } = runLimitsSchema.safeParse(limits)
  if (data) return data
  const [issue] = error.issues
  throw new Refusal(catalog, 'RUN_LIMITS_INVALID', {
    field: ['limits', ...(issue?.path ?? [])].join('.'),
    reason: issue?.message ?? error.message,
  })
}
