import assert from 'node:assert/strict'
import { existsSync } from 'node:fs'
import type { CallResult, Chat, ChatEvent } from '@oda/runtime'
import * as z from 'zod'
import { OUTPUT_BYTES, outcomeOf, type Rig } from '../rig.js'
import { type Deed, programFor } from './programs.js'

export type Moment = 'before the start' | 'on the way' | 'in a call' | 'in the program' | 'in the cleanup'

export interface Plan {
  readonly token: string
  readonly chat: Chat
  readonly deed: Deed
  readonly timeoutMs: number | undefined
  readonly stop: { readonly moment: Moment; readonly afterMs: number; readonly byPerson: boolean } | undefined
  /** Awaited while the program is in its first call. */
  readonly gate: (() => Promise<void>) | undefined
}

interface Seen {
  readonly events: ChatEvent[]
  readonly reports: unknown[]
  /** Whether the stop came while the run's result was still pending. */
  stopped: boolean
}

const begunSchema = z.object({ traces: z.array(z.string()), temp: z.string().nullable() })
const TOKENS = /token-\d+-end/g

/** Carries out a plan, and checks the run. Resolves to its events, which must not grow afterwards. */
export async function oneRun(rig: Rig, plan: Plan): Promise<readonly ChatEvent[]> {
  const { token, chat, deed, timeoutMs, stop } = plan
  const seen: Seen = { events: [], reports: [], stopped: false }
  const controller = new AbortController()
  let timer: NodeJS.Timeout | undefined

  function stopNow(): void {
    seen.stopped = true
    const started = seen.events.find(event => event.type === 'run-started')
    if (stop?.byPerson && started) chat.controls.stopRun(started.runId)
    else controller.abort()
  }
  function reached(moment: Moment): void {
    if (stop?.moment !== moment) return
    if (stop.afterMs === 0) stopNow()
    else timer = setTimeout(stopNow, stop.afterMs)
  }

  rig.hooks.set(token, async (step, data, signal) => {
    if (step === 'echo') return `${token}:${JSON.stringify(data)}`
    if (step === 'last') {
      await new Promise(resolve => signal.addEventListener('abort', resolve))
      reached('in the cleanup')
      return null
    }
    seen.reports.push(data)
    await plan.gate?.()
    reached('in a call')
    reached('in the program')
    return null
  })
  const code = programFor(token, deed, chat.mode === 'full-access' ? [] : [rig.temp])
  reached('before the start')
  const pending = chat.call(
    'run_code',
    { code, ...(timeoutMs !== undefined && { timeoutMs }) },
    { signal: controller.signal, onEvent: event => seen.events.push(event) },
  )
  reached('on the way')
  const result = await pending
  clearTimeout(timer)
  rig.hooks.delete(token)
  try {
    const kind = checkResult(rig, plan, seen, result)
    checkEvents(seen.events, result)
    rig.count('runs')
    rig.count(`ended as ${kind}`)
    if (seen.reports.length > 0) rig.count(`began, ${deed.name}`)
    if (seen.stopped) rig.count(`stopped ${stop?.moment}`)
  } catch (cause) {
    const what = JSON.stringify({ token, mode: chat.mode, deed: deed.name, timeoutMs, stop })
    throw new Error(`${what} gave: ${result.text.slice(0, 1000)}`, { cause })
  }
  return [...seen.events]
}

/** Where a stop races with the program's own end, either may win. Elsewhere there is one right kind. */
function rightKinds({ deed, stop, timeoutMs }: Plan, { stopped }: Seen): string[] {
  if (!stop || !stopped) return [deed.kind]
  if (stop.moment === 'in the cleanup') return [deed.kind]
  if (stop.moment === 'before the start' || stop.moment === 'in a call') return ['abort']
  return deed.kind === 'timeout' && timeoutMs === undefined ? ['abort'] : ['abort', deed.kind]
}

function checkResult(rig: Rig, plan: Plan, seen: Seen, result: CallResult): string {
  const { token, chat, deed } = plan
  const { value, failure, logs, sandbox } = outcomeOf(result)
  const kind = failure?.kind ?? 'value'
  assert.ok(rightKinds(plan, seen).includes(kind), `${kind} is the wrong kind`)
  assert.equal(result.isError, failure !== undefined)
  assert.equal(value, failure ? undefined : token)
  if (kind === deed.kind && deed.message) assert.match(failure?.message ?? '', deed.message)
  assert.ok(logs.reduce((bytes, line) => bytes + line.text.length, 0) <= OUTPUT_BYTES)

  const tokens = new Set(JSON.stringify([result, seen.events]).match(TOKENS))
  assert.deepEqual([...tokens], [token], 'it holds something of another run')
  if (plan.stop?.moment === 'before the start') assert.equal(seen.reports.length, 0, 'the program ran')
  else if (kind === 'abort' || kind === 'timeout') assert.ok(seen.reports.length <= 1, 'it ran twice')
  else assert.equal(seen.reports.length, 1, 'the program did not run once')

  for (const { traces, temp } of seen.reports.map(report => begunSchema.parse(report))) {
    assert.deepEqual(traces, [], 'it found traces of another run')
    assert.equal(temp !== null, chat.mode === 'workspace-write')
    assert.ok(temp === null || !existsSync(temp), 'its temp folder outlived it')
    assert.equal(logs[0]?.text, token, 'its first line was lost')
    assert.equal(sandbox.mode, chat.mode)
    assert.equal(sandbox.backend, chat.mode === 'full-access' ? 'none' : rig.backend)
  }
  return kind
}

function checkEvents(events: readonly ChatEvent[], result: CallResult): void {
  const ofRun = events.filter(event => event.type === 'run-started' || event.type === 'run-ended')
  assert.deepEqual(
    ofRun.map(event => event.type),
    ['run-started', 'run-ended'],
  )
  // The `run_code` call itself ends last.
  const last = events.at(-2)
  assert.equal(last?.type, 'run-ended')
  assert.deepEqual(last.outcome, outcomeOf(result))
  const calls = (type: 'call-started' | 'call-ended'): string[] =>
    events.flatMap(event => (event.type === type ? event.call.callId : [])).sort()
  assert.deepEqual(calls('call-ended'), calls('call-started'), 'not every call ended once')
}
