import { existsSync } from 'node:fs'
import { delimiter, resolve } from 'node:path'
import { finished } from 'node:stream/promises'
import type { Transport } from '@modelcontextprotocol/client'
import { getDefaultEnvironment } from '@modelcontextprotocol/client/stdio'
import { type ConfinedProcess, createConfinement, type ProcessExit } from '@oda/confinement'
import type { StdioServerConfig } from '@oda/config'
import { messageOf } from '@oda/error-catalog'
import { networkVariables } from '@oda/services/internal'
import { clipEnd, endOf, settlesWithin, withoutControls } from '@oda/util/internal'
import { type LineReader, readLines } from '../messages/read-lines.js'
import { type Inbox, type Link, MESSAGE_BYTES, TOO_LONG } from './link.js'
import type { Setup } from './setup.js'

/** How long a server has to act on the end of its input, and then on SIGTERM. */
const INPUT_END_MS = 250
const SIGTERM_MS = 750
/** How long an exit and the end of the pipes wait for each other. A grandchild may hold the pipes for ever. */
const DRAIN_MS = 200
const STDERR_KEPT = 32_768
const STDERR_LINES = 10
const STDERR_LINE_LENGTH = 300

/** Full access sets no limits, but gives a process group, an empty environment, and an end when the host dies. */
export async function startServer(config: StdioServerConfig, setup: Setup): Promise<Link> {
  const cwd = resolve(config.cwd ?? '.')
  if (!existsSync(cwd)) throw new Error(`its folder ${cwd} does not exist`)
  const confinement = createConfinement({ catalog: setup.catalog })
  const sandbox = await confinement.prepare({ mode: 'full-access', workspace: cwd, network: 'allow' })
  const { TMPDIR } = process.env
  const env: Record<string, string> = {
    ...getDefaultEnvironment(),
    ...(TMPDIR && { TMPDIR }),
    ...networkVariables(process.env, config.env),
    ...config.env,
  }
  const child = sandbox.start({ argv: [config.command, ...(config.args ?? [])], env, stdin: 'pipe' })
  const folders = [cwd, ...(env.PATH ?? '').split(delimiter)]
  const isInstalled = (): boolean => folders.some(folder => existsSync(resolve(cwd, folder, config.command)))
  return new StdioLink(child, setup, ({ exitCode, signal, error }) => {
    // A shell gives 126 in place of 127 if `PATH` has a folder that it may not search.
    if ((error || exitCode === 126 || exitCode === 127) && !isInstalled())
      return `the command "${config.command}" was not found`
    if (error) return `the command "${config.command}" could not be started: ${error.message}`
    return signal ? `it was ended by ${signal}` : `it exited with code ${exitCode}`
  })
}

class StdioLink implements Link {
  /** An older server may ignore an unknown first request or exit on it; a newer one only refuses `initialize`. */
  readonly openings = ['legacy', 'auto'] as const
  readonly lost: Promise<string>
  #lines: LineReader | undefined
  #inbox: Inbox | undefined
  #stderr = ''

  constructor(
    private readonly child: ConfinedProcess,
    private readonly setup: Setup,
    explain: (exit: ProcessExit) => string,
  ) {
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      this.#stderr = endOf(this.#stderr + text, STDERR_KEPT)
    })
    this.lost = new Promise(lose => {
      this.#lines = readLines(child.stdout, MESSAGE_BYTES, {
        line: bytes => this.#inbox?.receive(bytes),
        tooLong() {
          lose(TOO_LONG)
          child.stdout.destroy()
        },
      })
      const outputEnded = Promise.allSettled([finished(child.stdout, { writable: false })])
      const drained = Promise.allSettled([outputEnded, finished(child.stderr, { writable: false })])
      void Promise.race([child.exited, outputEnded]).then(async () => {
        if (!(await settlesWithin(child.exited, INPUT_END_MS + SIGTERM_MS)))
          return lose('it closed its output')
        await settlesWithin(drained, DRAIN_MS)
        return lose(explain(await child.exited))
      })
    })
  }

  transport(inbox: Inbox): Transport {
    this.#inbox = inbox
    const transport: Transport = {
      start: async () => {},
      // A write fails only when the server has gone, which `lost` reports with the cause.
      send: async message => void this.child.stdin?.write(`${JSON.stringify(message)}\n`),
      close: async () => {
        if (this.#inbox !== inbox) return
        this.#inbox = undefined
        transport.onclose?.()
      },
    }
    return transport
  }

  unfinished(): Buffer | undefined {
    return this.#lines?.unfinished()
  }

  lastWords(): string {
    // Secrets go before anything is cut, and a line that was cut on arrival may begin with half of one.
    const whole = this.#stderr.length < STDERR_KEPT - 1 ? this.#stderr : this.#stderr.replace(/^.*/, '')
    const { redact } = this.setup.secrets
    const lines = redact(withoutControls(redact(whole)))
      .split('\n')
      .filter(line => line.trim() !== '')
    // A crash often states its reason above a long stack.
    const shown = lines.filter(line => !/^\s+at /.test(line)).slice(-STDERR_LINES)
    if (shown.length === 0) return ''
    return `. Its stderr ended with:\n${shown.map(line => clipEnd(line, STDERR_LINE_LENGTH)).join('\n')}`
  }

  async close(): Promise<void> {
    const { child } = this
    child.stdin?.end()
    if (!(await settlesWithin(child.exited, INPUT_END_MS))) {
      child.terminate()
      await settlesWithin(child.exited, SIGTERM_MS)
    }
    await child.end().catch((error: unknown) => this.setup.report(messageOf(error)))
    for (const stream of [child.stdin, child.stdout, child.stderr]) stream?.destroy()
  }
}
