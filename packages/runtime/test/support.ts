import { mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createConfinement } from '@oda/confinement'
import { onTestFinished } from 'vitest'
import { createOda } from '../src/index.js'

export const backends = (await createConfinement().survey())
  .filter(found => found.usable)
  .map(found => found.backend)

export const echo = { name: 'echo', description: 'Returns its arguments.', execute: args => args }

export const tool = (name, rest = {}) => ({ ...echo, name, ...rest })

/** Settles only when the signal aborts. */
export const untilAborted = signal =>
  new Promise(resolve => signal.addEventListener('abort', () => resolve(false), { once: true }))

/** A runtime with one chat over a new workspace, closed and removed after the test. */
export async function setUp({ chat: chatOptions, ...options } = {}) {
  const outside = realpathSync(mkdtempSync(join(tmpdir(), 'oda-runtime-')))
  const workspace = join(outside, 'work space')
  mkdirSync(workspace)
  const log = []
  const oda = await createOda({ workspace, tools: [echo], log: line => log.push(line), ...options })
  onTestFinished(async () => {
    await oda.close()
    rmSync(outside, { recursive: true, force: true })
  })
  const chat = oda.chat(chatOptions)
  const events = []
  chat.subscribe(event => events.push(event))
  const run = (code, args = {}, callOptions = {}) =>
    chat.call('run_code', { code, description: 'Run a program for a test', ...args }, callOptions)
  const next = (type, test = () => true) =>
    new Promise(resolve => chat.subscribe(event => event.type === type && test(event) && resolve(event)))
  return { oda, chat, run, events, next, workspace, outside, log }
}
