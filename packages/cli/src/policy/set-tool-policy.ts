import { ruledPolicy, winningRule } from '@oda/chat/internal'
import { defaultCatalog as catalog, Refusal } from '@oda/error-catalog'
import type { BindingPath, ToolPolicy } from '@oda/protocol'
import type { LivePolicy } from './live-policy.js'
import { isNameOf } from './tool-policy.js'

/**
 * Gives one tool a rule of its own, or with `undefined` removes that. `others` are all other tools. Resolves to what
 * the person should know besides.
 */
export async function setToolPolicy(
  live: LivePolicy,
  path: BindingPath,
  policy: ToolPolicy | undefined,
  others: readonly BindingPath[],
): Promise<string[]> {
  const name = path.join('.')
  if (name === 'package_run' && policy === 'allow') throw new Refusal(catalog, 'ALLOW_PACKAGE_START', {})
  const alsoMatchedBy = (pattern: string): string | undefined =>
    others.find(other => ruledPolicy({ [pattern]: 'deny' }, other))?.join('.')
  const other = alsoMatchedBy(name)
  // A name with `*` in it could also match tools that come later.
  if ((other !== undefined || name.includes('*')) && (policy === 'allow' || policy === 'ask'))
    throw new Refusal(catalog, 'POLICY_NAME_SHARED', { name, other, path: live.rules.path })

  // A rule that is there under the tool's alias is changed where it stands.
  const { inForce, written } = live.rules
  const existing = Object.keys({ ...inForce, ...written }).filter(
    pattern => pattern === name || (isNameOf(pattern, path) && alsoMatchedBy(pattern) === undefined),
  )
  await live.change(new Map((existing.length > 0 ? existing : [name]).map(pattern => [pattern, policy])))

  const [rule, holds] = winningRule(live.rules.inForce, path) ?? []
  const isOutranked = rule !== undefined && holds !== undefined && holds !== policy
  return [
    ...(isOutranked ? [catalog.message('POLICY_OTHER_RULE_HOLDS', { name, rule, policy: holds })] : []),
    ...(other === undefined ? [] : [catalog.message('POLICY_COVERS_MORE', { name, other })]),
  ]
}
