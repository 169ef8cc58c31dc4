import { spawn } from 'node:child_process'
import { messageOf, nearestName } from '@oda/error-catalog'
import type { Command } from 'commander'
import { UsageError } from '../exit.js'
import type { SharedFlags } from '../flags.js'
import { untilInterrupted } from '../interrupt.js'
import { configFor } from '../session.js'
import { printResult } from '../terminal/output.js'

const EXAMPLES = `
Examples:
  oda login tracker                       sign in to the server "tracker" of your config
  oda login tracker --config team.json`

export function addLoginCommand(program: Command): void {
  const command = program
    .command('login')
    .description('sign in to an MCP server that uses OAuth')
    .argument('<server>', "the server's name in the config")
    .addHelpText('after', EXAMPLES)
  command.action((name: string) => signIn(name, command.optsWithGlobals<SharedFlags>()))
}

async function signIn(name: string, flags: SharedFlags): Promise<void> {
  const { servers, unavailableServers, tokenFile, secrets } = await configFor(flags)
  if (unavailableServers?.some(lost => lost.name === name))
    throw new UsageError(`the config's entry for "${name}" cannot be read; the warning above says why.`)
  const server = Object.hasOwn(servers, name) ? servers[name] : undefined
  if (!server) {
    const nearest = nearestName(name, Object.keys(servers))
    throw new UsageError(`the config has no server "${name}".${nearest ? ` Did you mean "${nearest}"?` : ''}`)
  }
  if (!('url' in server))
    throw new UsageError(`"${name}" is a local command; only a server with a url has a login.`)
  const { login } = await import('@oda/mcp')
  const show = (url: string): void => {
    printResult(`To sign in to ${name}, open this address in your browser:\n${url}`)
    if (server.oauth?.clientId && !server.oauth.redirectUri)
      printResult('If the page rejects the redirect URI, write the registered one in "oauth.redirectUri".')
    openBrowser(url)
  }
  await untilInterrupted(signal => login(name, server, { tokenFile, secrets, signal, open: show })).catch(
    (error: unknown) => {
      throw new Error(secrets.redact(messageOf(error)))
    },
  )
  printResult(`Signed in to ${name}. The tokens are in ${tokenFile}.`)
}

const OPENERS: Partial<Record<NodeJS.Platform, string[]>> = {
  darwin: ['open'],
  win32: ['rundll32', 'url.dll,FileProtocolHandler'],
}

/** The address is already printed, so a browser that does not start is no error. No shell sees the address. */
function openBrowser(url: string): void {
  const { BROWSER } = process.env
  if (!BROWSER && !process.stdout.isTTY) return
  const [command = 'xdg-open', ...args] = BROWSER ? [BROWSER] : (OPENERS[process.platform] ?? [])
  spawn(command, [...args, url], { stdio: 'ignore', detached: true })
    .on('error', () => {})
    .unref()
}
