import { winningRule } from '@oda/chat/internal'
import type { ServerListing } from '@oda/console'
import type { ServerReport } from '@oda/mcp'
import type { BindingPath, ToolPolicy } from '@oda/protocol'
import type { LivePolicy } from './live-policy.js'

type Rules = LivePolicy['rules']
type Shown = Omit<ServerListing['tools'][number], 'name' | 'description'>

/** What holds for a tool where no rule does. */
export interface OwnPolicy {
  readonly policy: ToolPolicy
  readonly because: ServerReport['tools'][number]['because'] | keyof typeof DEFAULTS
}

const DEFAULTS = {
  'built-in': 'Default for a built-in tool',
  web: 'Default: it asks, unless the host is in allowHosts',
  package: 'Default: each start asks, unless the chat has Full access',
  'read-only-hint': 'The server marks it read-only',
  'no-hint': 'Default: the server does not mark it read-only',
  resources: "Default for a server's resources",
  method: 'Default for an API: GET and HEAD run, and other methods ask',
}

export function builtInPolicy(name: string): OwnPolicy {
  if (name === 'web_fetch') return { policy: 'ask', because: 'web' }
  if (name === 'package_run') return { policy: 'ask', because: 'package' }
  return { policy: 'allow', because: 'built-in' }
}

/** Whether `pattern` spells out the tool's name or alias. */
export function isNameOf(pattern: string, path: BindingPath): boolean {
  if (pattern === path.join('.')) return true
  return !pattern.includes('*') && winningRule({ [pattern]: 'deny' }, path) !== undefined
}

/** A tool's policy in force, and where that comes from. */
export function explainPolicy(path: BindingPath, own: OwnPolicy, rules: Rules): Shown {
  if (own.because === 'filter') {
    const source = `Left out by the tool filter in this server's entry in ${rules.path}`
    return { policy: 'deny', source, isFixed: true }
  }
  const [now, later] = [rules.inForce, rules.written].map(policy => {
    const rule = winningRule(policy, path)
    // No pattern waives the question before a package starts.
    const isVoid = own.because === 'package' && rule?.[1] === 'allow' && rule[0] !== 'package_run'
    return isVoid ? undefined : rule
  })
  const policy = now?.[1] ?? own.policy
  const written = later?.[1] ?? own.policy
  const source = now ? `Rule ${JSON.stringify(now[0])} in ${rules.path}` : DEFAULTS[own.because]
  return {
    policy,
    source,
    hasOwnRule: [now, later].some(rule => rule && isNameOf(rule[0], path)),
    ...(written !== policy && {
      warning: `A change to the config makes this "${written}" after a restart. Oda did not follow it; its log says why.`,
    }),
  }
}
