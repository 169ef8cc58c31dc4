import assert from 'node:assert/strict'
import type { Chat } from '@oda/runtime'
import { lasting } from '../leaks.js'
import { describe, isRunProcess, marked } from '../marked.js'
import type { Part } from '../part.js'
import { AT_ONCE, MODES, type Rig, SPARES } from '../rig.js'
import { type Moment, oneRun, type Plan } from './one-run.js'
import { ENDING, ENDLESS } from './programs.js'

/** The longest delays of a stop. One of them is picked first, so that short delays are as common as long ones. */
const DELAYS_MS: Readonly<Record<Moment, readonly number[]>> = {
  'before the start': [1],
  'on the way': [1, 10, 100, 3000],
  'in a call': [1],
  'in the program': [10, 300],
  'in the cleanup': [1, 10],
}

let tokens = 0

function planRun({ random }: Rig, chats: readonly Chat[], gate: Plan['gate']): Plan {
  const endless = random.below(6) === 0
  const deed = random.pick(endless ? ENDLESS : ENDING)
  // A run that waits at the gate must get there, so it has no deadline and no early stop.
  const timeoutMs = endless && !gate ? 1 + random.below(random.pick([100, 5000])) : undefined
  const moments: Moment[] = ['in the program']
  if (timeoutMs === undefined) moments.push('in a call')
  if (!gate) moments.push('before the start', 'on the way', 'on the way')
  const endsItself = !endless || timeoutMs !== undefined
  if (endsItself) moments.push('in the cleanup')
  const moment = random.pick(moments)
  const afterMs = random.below(random.pick(DELAYS_MS[moment]))
  const stop = { moment, afterMs, byPerson: random.below(2) === 0 }
  return {
    token: `token-${++tokens}-end`,
    chat: random.pick(chats),
    deed,
    timeoutMs,
    stop: endsItself && random.below(3) > 0 ? undefined : stop,
    gate,
  }
}

/** Holds programs in their first call until 50 are there, which takes 50 live processes. */
function makeGate(onFull: () => void): () => Promise<void> {
  const waiting: (() => void)[] = []
  return () =>
    new Promise(resolve => {
      if (waiting.push(resolve) < AT_ONCE) return
      onFull()
      for (const release of waiting) release()
    })
}

export const mixedRuns: Part = {
  rounds: { short: 2, full: 10 },
  async round(rig) {
    const chats = [...MODES, ...MODES].map(mode => rig.oda.chat({ mode }))
    let heard = 0
    for (const chat of chats) chat.subscribe(event => (heard += event.type === 'chat-closed' ? 0 : 1))
    let live = 0
    const gate = makeGate(() => (live = marked(rig.mark).filter(isRunProcess).length))
    const plans = Array.from({ length: rig.short ? 80 : 200 }, (_, n) =>
      planRun(rig, chats, n < AT_ONCE ? gate : undefined),
    )

    let settled = 0
    async function work(): Promise<void> {
      for (let plan = plans.shift(); plan; plan = plans.shift()) {
        const events = await oneRun(rig, plan)
        settled += events.length
      }
    }
    await Promise.all(Array.from({ length: AT_ONCE }, work))
    assert.ok(live >= AT_ONCE, `only ${live} processes were alive at once`)

    // With the chats still open, so that closing them hides nothing.
    const left = marked(rig.mark)
    assert.deepEqual(left.filter(({ argv }) => argv[0] === 'sleep').map(describe), [])
    const surplus = (): string[] =>
      marked(rig.mark)
        .filter(isRunProcess)
        .slice(SPARES * MODES.length)
        .map(describe)
    assert.deepEqual(await lasting(surplus), [], 'more than the spares are left')
    await Promise.all(chats.map(chat => chat.close()))
    assert.equal(heard, settled, 'a chat had events that came after their run, or belonged to none')
  },
}
