import assert from 'node:assert/strict'
import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import type { Json } from '@oda/lossless-json'
import { type AccessMode, accessModeSchema, runOutcomeSchema } from '@oda/protocol'
import { type CallResult, type Chat, createOda, type Oda, type RunOutcome, type Tool } from '@oda/runtime'
import * as z from 'zod'
import type { Part, Setting } from './part.js'
import { Random } from './random.js'

export const MODES: readonly AccessMode[] = accessModeSchema.options
export const AT_ONCE = 50
export const SPARES = 2
export const OUTPUT_BYTES = 128 * 1024

/** What the host does when a program calls `tools.hook({ token, step, data })`. */
type Hook = (step: string, data: unknown, signal: AbortSignal) => Json | Promise<Json>

const hookSchema = z.object({ token: z.string(), step: z.string(), data: z.unknown().optional() })

/** One runtime, and what a part needs to drive it. */
export interface Rig extends Setting {
  readonly oda: Oda
  readonly workspace: string
  readonly temp: string
  readonly random: Random
  readonly hooks: Map<string, Hook>
  readonly counts: Map<string, number>
  /** Adds to a figure of the report. */
  count(what: string, amount?: number): void
  /** Raises one to at least `amount`. */
  most(what: string, amount: number): void
}

export async function openRig(
  setting: Setting,
  stage: string,
  { allowHosts, halves, limits }: Omit<Part, 'round' | 'rounds'> = {},
): Promise<Rig> {
  const workspace = join(setting.folder, 'disk', 'work space')
  mkdirSync(workspace, { recursive: true })
  const hooks = new Map<string, Hook>()
  const counts = new Map<string, number>()
  const hook: Tool = {
    name: 'hook',
    description: 'Tells the soak how far a program has come.',
    execute(args, { signal }) {
      const { token, step, data } = hookSchema.parse(args)
      const found = hooks.get(token)
      if (found) return found(step, data, signal)
      return failHost(new Error(`${token} called a tool after it had settled`))
    },
  }
  const oda = await createOda({
    workspace,
    backend: setting.backend,
    allowHosts,
    halves,
    tools: [hook],
    approve: () => true,
    log: () => {},
    // No deadline is near, so a slow machine changes no outcome.
    limits: {
      concurrentRuns: AT_ONCE,
      spares: SPARES,
      heapMiB: 24,
      outputBytes: OUTPUT_BYTES,
      timeoutMs: 600_000,
      syncMs: 600_000,
      ...limits,
    },
  })
  return {
    ...setting,
    oda,
    workspace,
    temp: join(setting.folder, 'temp'),
    random: new Random(`${setting.seed}:${setting.part}:${stage}`),
    hooks,
    counts,
    count: (what, amount = 1) => void counts.set(what, (counts.get(what) ?? 0) + amount),
    most: (what, amount) => void counts.set(what, Math.max(counts.get(what) ?? 0, Math.round(amount))),
  }
}

/** What a tool throws reaches only the program. */
function failHost(error: Error): void {
  setImmediate(() => {
    throw error
  })
}

export const run = (chat: Chat, code: string): Promise<CallResult> => chat.call('run_code', { code })

export const outcomeOf = (result: CallResult): RunOutcome => runOutcomeSchema.parse(result.value)

/** The value of a call that must succeed. */
export async function call(chat: Chat, name: string, args: object): Promise<Json> {
  const result = await chat.call(name, args)
  assert.ok(!result.isError, `${name} failed in ${chat.mode}: ${result.text}`)
  return result.value
}

/** The value of a program that must succeed. */
export async function returned(chat: Chat, code: string): Promise<Json | undefined> {
  return runOutcomeSchema.parse(await call(chat, 'run_code', { code })).value
}

export function assertFails(result: CallResult, cause: RegExp): void {
  assert.ok(result.isError, `expected ${cause}, but the call succeeded: ${result.text}`)
  assert.match(result.text, cause)
}

/** A program, a tool call and a command all work. */
export async function assertWorks(chat: Chat): Promise<void> {
  assert.equal(await returned(chat, `return (await tools.bash({ command: 'echo well' })).stdout`), 'well\n')
}

/** Does `work` in a new chat for each mode, one after the other. */
export async function inEachMode(rig: Rig, work: (chat: Chat) => Promise<void>): Promise<void> {
  for (const mode of MODES) {
    const chat = rig.oda.chat({ mode })
    await work(chat)
    await chat.close()
  }
}
