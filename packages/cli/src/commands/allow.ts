import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { agentToolNames } from '@oda/agent-tools/internal'
import { userConfigPath } from '@oda/config/internal'
import { defaultCatalog, nearestName } from '@oda/error-catalog'
import type { Command } from 'commander'
import type { SharedFlags } from '../flags.js'
import { appLog, printResult } from '../terminal/output.js'

const EXAMPLES = `
This writes "policy": { PATTERN: "allow" } into the config. A running Oda follows it at once,
unless its programs could change the config too. Starting a package and wider access still ask.

Examples:
  oda allow github.create_issue
  oda allow 'memory.*' web_fetch      quote a *, or the shell takes it for file names
  oda allow bash --config team.json`

export function addAllowCommand(program: Command): void {
  const command = program
    .command('allow')
    .description('let tools run without a question from now on')
    .argument('<pattern...>', 'a tool, as server.tool; * stands for any text')
    .addHelpText('after', EXAMPLES)
  command.action((patterns: string[]) =>
    allow([...new Set(patterns)], command.optsWithGlobals<SharedFlags>()),
  )
}

async function allow(patterns: readonly string[], flags: SharedFlags): Promise<void> {
  const [{ addAllowRules }, { overlap }] = await Promise.all([
    import('../policy/add-allow-rules.js'),
    import('../policy/patterns.js'),
  ])
  const path = resolve(flags.config ?? userConfigPath())
  const isNew = !existsSync(path)
  const { before, notes } = await addAllowRules(path, patterns)
  if (isNew) printResult(`Made ${path}.`)
  for (const pattern of patterns) {
    const [name, was] = [JSON.stringify(pattern), before.policy[pattern]]
    if (was === 'allow') printResult(`${name} is already allowed in ${path}.`)
    else printResult(`Allowed ${name} in ${path}${was === 'ask' ? ', where it was "ask"' : ''}.`)
  }
  for (const note of notes) printResult(`Note: ${note}`)

  // Only a running server can tell its tools, so only the server's name is checked.
  const known = [...agentToolNames, ...before.serverNames.map(server => `${server}.*`)]
  for (const pattern of patterns.filter(one => !known.some(name => overlap(one, name)))) {
    const nearest = nearestPattern(pattern, before.serverNames)
    appLog(`warning: ${defaultCatalog.message('ALLOW_UNKNOWN_TOOL', { pattern, nearest })}`)
  }
}

function nearestPattern(pattern: string, servers: readonly string[]): string | undefined {
  // Clients write a server's tool as `server/tool`, `server:tool` or `mcp__server__tool`.
  const [, written = pattern, tool] = /^(?:mcp__|tools\.)?(.+?)(?:[./:]|__)(.+)$/.exec(pattern) ?? []
  const builtIn = nearestName(pattern.replace(/^tools\./, ''), agentToolNames)
  const server = nearestName(written, servers)
  return server === undefined ? builtIn : `${server}.${tool ?? '*'}`
}
