import assert from 'node:assert/strict'
import { closeSync, existsSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { CallResult, Chat } from '@oda/runtime'
import { describe, marked } from '../marked.js'
import type { Part } from '../part.js'
import { AT_ONCE, assertWorks, inEachMode, MODES, outcomeOf, type Rig, run } from '../rig.js'
import { DETACH } from './programs.js'

const LIMIT = 256
const CAUSE = /EMFILE|too many open files/i

/** Takes every descriptor that is free now, or becomes so at a later `take`. */
class Hoard {
  readonly #held: number[] = []

  /** Which numbers are left matters to a start, if the host has inherited a descriptor with a high one. */
  take(leaving = 0, which: 'lowest' | 'highest' = 'highest'): void {
    try {
      while (this.#held.length < LIMIT) this.#held.push(openSync('/dev/null', 'r'))
      assert.fail('the limit on descriptors is not in force')
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EMFILE') throw error
    }
    this.#held.sort((a, b) => (which === 'lowest' ? a - b : b - a))
    for (const fd of this.#held.splice(0, leaving)) closeSync(fd)
  }

  release(): void {
    for (const fd of this.#held.splice(0)) closeSync(fd)
  }
}

function worksOrNamesCause(rig: Rig, result: CallResult): void {
  if (result.isError) assert.match(result.text, CAUSE)
  rig.count(result.isError ? 'calls refused' : 'calls that worked')
}

/** More runs than there are descriptors for. */
async function crowd(rig: Rig): Promise<void> {
  const chats = MODES.map(mode => rig.oda.chat({ mode }))
  const code = `if (process.env.TMPDIR) require('node:fs').writeFileSync(process.env.TMPDIR + '/file', ''); return 1`
  const hoard = new Hoard()
  hoard.take(20 + rig.random.below(40))
  const results = await Promise.all(Array.from({ length: AT_ONCE }, () => run(rig.random.pick(chats), code)))
  hoard.release()
  for (const result of results) worksOrNamesCause(rig, result)
  assert.ok(results.some(result => result.isError))
  await Promise.all(chats.map(chat => chat.close()))
}

/** A start can fail at each of the descriptors that it needs. */
async function startWithFew(rig: Rig, chat: Chat): Promise<void> {
  const file = join(rig.workspace, 'kept')
  writeFileSync(file, 'old')
  const hoard = new Hoard()
  let text = 'old'
  for (let free = 0; free <= 16; free++) {
    hoard.take(free, rig.random.pick(['lowest', 'highest']))
    worksOrNamesCause(rig, await chat.call('bash', { command: 'true' }))
    if (free > 3) continue
    hoard.take(free)
    worksOrNamesCause(rig, await run(chat, 'return 1'))
    hoard.take(free)
    worksOrNamesCause(rig, await chat.call('read_file', { path: 'kept' }))
    if (chat.mode === 'read-only') continue
    const written = await chat.call('write_file', { path: 'kept', content: `new ${free}` })
    worksOrNamesCause(rig, written)
    if (!written.isError) text = `new ${free}`
  }
  hoard.release()
  assert.equal(readFileSync(file, 'utf8'), text)
  rmSync(file)
}

/** Ending a run must not depend on a free descriptor. */
async function stopWithNone(rig: Rig, chat: Chat): Promise<void> {
  const hoard = new Hoard()
  const stop = new AbortController()
  let temp: unknown
  rig.hooks.set('looping', (_step, data) => {
    temp = data
    hoard.take()
    stop.abort()
    return null
  })
  const code = `const temp = process.env.TMPDIR ?? null
    if (temp) require('node:fs').writeFileSync(temp + '/file', '')
    ${DETACH}
    tools.hook({ token: 'looping', step: 'begun', data: temp })
    await new Promise(resolve => setTimeout(resolve, 10))
    for (;;);`
  const taking = setInterval(() => stop.signal.aborted && hoard.take(), 1)
  const result = await chat.call('run_code', { code }, { signal: stop.signal })
  clearInterval(taking)
  hoard.release()
  assert.equal(outcomeOf(result).failure?.kind, 'abort', result.text)
  assert.deepEqual(
    marked(rig.mark)
      .filter(({ argv }) => argv[0] === 'sleep')
      .map(describe),
    [],
  )
  assert.ok(typeof temp !== 'string' || !existsSync(temp), 'the temp folder outlived its run')
  rig.count('runs stopped with no descriptor free')
}

export const fewDescriptors: Part = {
  rounds: { short: 2, full: 10 },
  wrapper: () => ['/bin/sh', '-c', `ulimit -n ${LIMIT} && exec "$@"`, 'soak'],
  async round(rig) {
    await inEachMode(rig, async chat => {
      // First, so that in the warm-up the host's very first run finds no descriptor.
      await startWithFew(rig, chat)
      await stopWithNone(rig, chat)
    })
    await crowd(rig)
    const chat = rig.oda.chat({ mode: rig.random.pick(MODES) })
    await assertWorks(chat)
    await chat.close()
  },
}
