import { userConfigFolder, type WrittenConfig, writePolicyRules } from '@oda/config/internal'
import { defaultCatalog as catalog, Refusal } from '@oda/error-catalog'
import { denyLiftedBy, overlap, rulesOutranking } from './patterns.js'

export interface Allowed {
  /** The config as it was. */
  readonly before: WrittenConfig
  /** What the new rules do not cover. */
  readonly notes: readonly string[]
}

/** Writes all of the rules into the config at `path`, or none of them. `check` may refuse them by throwing. */
export async function addAllowRules(
  path: string,
  patterns: readonly string[],
  check?: (config: WrittenConfig) => void,
): Promise<Allowed> {
  for (const pattern of patterns) {
    if (!pattern || pattern !== pattern.trim()) throw new Refusal(catalog, 'ALLOW_PATTERN_EMPTY', {})
    if (pattern === 'package_run') throw new Refusal(catalog, 'ALLOW_PACKAGE_START', {})
    if (pattern === 'run_code') throw new Refusal(catalog, 'ALLOW_RUN_CODE', {})
  }
  function vet(config: WrittenConfig): void {
    check?.(config)
    for (const pattern of patterns) {
      const denied = denyLiftedBy(pattern, config.policy)
      if (denied !== undefined) throw new Refusal(catalog, 'ALLOW_LIFTS_DENY', { pattern, denied, path })
    }
  }
  const backupFolder = userConfigFolder()
  const changes = new Map(patterns.map(pattern => [pattern, 'allow'] as const))
  const before = await writePolicyRules({ path, changes, backupFolder, vet, catalog })
  const notes = patterns.flatMap(pattern => [
    ...rulesOutranking(pattern, before.policy)
      .filter(([rule]) => !patterns.includes(rule))
      .map(([rule, policy]) => catalog.message('ALLOW_OUTRANKED', { pattern, rule, policy })),
    ...(overlap(pattern, 'package_run') ? [catalog.message('ALLOW_PACKAGES_STILL_ASK', { pattern })] : []),
  ])
  return { before, notes }
}
