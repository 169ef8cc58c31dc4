import assert from 'node:assert/strict'
import type { Json } from '@oda/lossless-json'
import type { CallResult, Chat } from '@oda/runtime'
import type { Part } from '../part.js'
import { assertFails, assertWorks, MODES, outcomeOf, type Rig, run } from '../rig.js'

const CALLS = 20

/** Calls that pay no heed to their signal. They settle when they are told to, long after their caller has gone. */
class DeafCalls {
  readonly #calls: { signal: AbortSignal; settle(late: Promise<Json>): void }[] = []
  readonly arrived: Promise<void>
  readonly args: object

  constructor(rig: Rig, token: string, expected: number) {
    this.args = { token, step: 'wait' }
    this.arrived = new Promise(resolve => {
      rig.hooks.set(
        token,
        (_step, _data, signal) =>
          new Promise(settle => {
            if (this.#calls.push({ signal, settle }) === expected) resolve()
          }),
      )
    })
  }

  /** A third answer, a third fail, and a third never settle. */
  settleLate(): number {
    for (const [n, call] of this.#calls.entries()) {
      assert.ok(call.signal.aborted, 'a call was not told that its caller had gone')
      if (n % 3 === 0) call.settle(Promise.resolve('late'.repeat(50_000)))
      if (n % 3 === 1) call.settle(Promise.reject(new Error('late')))
    }
    return this.#calls.length
  }
}

type Ending = (chat: Chat, calls: DeafCalls) => Promise<void>

const many = ({ args }: DeafCalls): string =>
  `Promise.all(Array.from({ length: ${CALLS} }, () => tools.hook(${JSON.stringify(args)})))`
const kindOf = (result: CallResult): string | undefined => outcomeOf(result).failure?.kind

const endings: Readonly<Record<string, Ending>> = {
  async return(chat, calls) {
    const result = await run(
      chat,
      `${many(calls)}.catch(() => {}); await tools.bash({ command: ':' }); return 1`,
    )
    assert.deepEqual(outcomeOf(result).abortedCalls, [{ name: 'hook', count: CALLS }], result.text)
    assert.equal(outcomeOf(result).value, 1)
  },
  async deadline(chat, calls) {
    const result = await chat.call('run_code', { code: `await ${many(calls)}`, timeoutMs: 500 })
    assert.equal(kindOf(result), 'timeout')
  },
  async stop(chat, calls) {
    const stop = new AbortController()
    void calls.arrived.then(() => stop.abort())
    const result = await chat.call('run_code', { code: `await ${many(calls)}` }, { signal: stop.signal })
    assert.equal(kindOf(result), 'abort')
  },
  async direct(chat, calls) {
    const stops = Array.from({ length: CALLS }, () => new AbortController())
    const results = stops.map(({ signal }) => chat.call('hook', calls.args, { signal }))
    await calls.arrived
    for (const stop of stops) stop.abort()
    for (const result of await Promise.all(results)) assertFails(result, /stopped|aborted/)
  },
  async close(chat, calls) {
    const result = run(chat, `await ${many(calls)}`)
    await calls.arrived
    await chat.close()
    assert.equal(kindOf(await result), 'abort')
  },
}

export const deafTools: Part = {
  rounds: { short: 2, full: 20 },
  async round(rig) {
    const trials = Object.entries(endings).map(async ([name, ending]) => {
      const chat = rig.oda.chat({ mode: rig.random.pick(MODES) })
      const calls = new DeafCalls(rig, name, CALLS)
      await ending(chat, calls)
      rig.hooks.delete(name)
      const events: string[] = []
      const unsubscribe = chat.subscribe(event => events.push(event.type))
      rig.count('calls that ignored their signal', calls.settleLate())
      await new Promise(setImmediate)
      unsubscribe()
      assert.deepEqual(events, [], `a late answer was heard after the ${name}`)
      if (name === 'stop' || name === 'deadline') await assertWorks(chat)
      await chat.close()
    })
    await Promise.all(trials)
  },
}
