import { type Catalog, Refusal } from '@oda/error-catalog'
import { LONGEST_TIMER_MS } from '@oda/util/internal'

export interface RegistryLimits {
  /** How long one cleanup is waited for, in milliseconds, before the next one runs. */
  readonly cleanupMs: number
  /** How long `stop` and `remove` let the starts called before them finish, in milliseconds. */
  readonly startGraceMs: number
  /** How long an operation waits for the packages that it woke, in milliseconds. They go on afterwards. */
  readonly settleMs: number
  /** Log lines kept for each plugin. */
  readonly logLines: number
  /** Errors kept for each plugin. */
  readonly errors: number
  /** Characters kept of one log line, error message or stack. */
  readonly textLength: number
  /** Log lines, and likewise errors, that one plugin passes to the app log and to subscribers in a second. */
  readonly linesPerSecond: number
}

export type GivenLimits = { readonly [Name in keyof RegistryLimits]?: number | undefined }

const defaults: RegistryLimits = {
  cleanupMs: 3000,
  startGraceMs: 250,
  settleMs: 2000,
  logLines: 200,
  errors: 50,
  textLength: 8192,
  linesPerSecond: 1000,
}

export function resolveLimits(given: GivenLimits, catalog: Catalog): RegistryLimits {
  const limits = { ...defaults }
  for (const name of Object.keys(defaults) as (keyof RegistryLimits)[]) {
    const value = given[name] ?? defaults[name]
    if (!Number.isInteger(value) || value < 1 || value > LONGEST_TIMER_MS) {
      const problems = `limits.${name} must be a whole number from 1 to ${LONGEST_TIMER_MS}`
      throw new Refusal(catalog, 'OPTIONS_INVALID', { caller: 'createPluginRegistry', problems })
    }
    limits[name] = value
  }
  return limits
}
