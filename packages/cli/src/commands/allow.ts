import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { agentToolNames } from '@oda/agent-tools/internal'
import { userConfigPath } from '@oda/config/internal'
import { defaultCatalog, nearestName, Refusal } from '@oda/error-catalog'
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
  const [{ addAllowRules }, { overlap }, { odaCommand }] = await Promise.all([
    import('../policy/add-allow-rules.js'),
    import('../policy/patterns.js'),
    import('../oda-command.js'),
  ])
  const path = resolve(flags.config ?? userConfigPath())
  const isNew = !existsSync(path)
  // Only a running server can tell its tools, so only the server's name is checked.
  function unknown(servers: readonly string[]): string[] {
    const known = [...agentToolNames, ...servers.map(server => `${server}.*`)]
    return patterns.filter(one => !known.some(name => overlap(one, name)))
  }
  const { before, notes } = await addAllowRules(path, patterns, ({ serverNames }) => {
    for (const pattern of unknown(serverNames)) {
      const [server, tool] = serverNames.includes(pattern) ? [pattern, '*'] : serverAndTool(pattern)
      if (!serverNames.includes(server)) continue
      const command = odaCommand(
        ['allow', ...patterns.map(one => (one === pattern ? `${server}.${tool}` : one))],
        flags,
      )
      throw new Refusal(defaultCatalog, 'ALLOW_MISSPELLED', { pattern, command })
    }
  })
  for (const pattern of unknown(before.serverNames)) {
    const nearest = nearestPattern(pattern, before.serverNames)
    appLog(`warning: ${defaultCatalog.message('ALLOW_UNKNOWN_TOOL', { pattern, nearest })}`)
  }
  if (isNew) printResult(`Made ${path}.`)
  for (const pattern of patterns) {
    const [name, was] = [JSON.stringify(pattern), before.policy[pattern]]
    if (was === 'allow') printResult(`${name} is already allowed in ${path}.`)
    else printResult(`Allowed ${name} in ${path}${was === 'ask' ? ', where it was "ask"' : ''}.`)
  }
  for (const note of notes) printResult(`Note: ${note}`)
}

/** Clients write a server's tool as `server/tool`, `server:tool` or `mcp__server__tool`, and all of them as `mcp__server`. */
function serverAndTool(pattern: string): [server: string, tool: string] {
  const [, server = pattern, tool = '*'] =
    /^(?:mcp__|tools\.)?(.+?)(?:(?:[./:]|__)(.+))?$/.exec(pattern) ?? []
  return [server, tool]
}

function nearestPattern(pattern: string, servers: readonly string[]): string | undefined {
  const [written, tool] = serverAndTool(pattern)
  const builtIn = nearestName(pattern.replace(/^tools\./, ''), agentToolNames)
  const server = nearestName(written, servers)
  return server === undefined ? builtIn : `${server}.${tool}`
}
