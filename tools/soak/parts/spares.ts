import assert from 'node:assert/strict'
import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import type { Chat } from '@oda/runtime'
import { lasting } from '../leaks.js'
import { isRunProcess, kill, type Marked, marked } from '../marked.js'
import type { Part } from '../part.js'
import { assertFails, assertWorks, inEachMode, MODES, type Rig, returned, run, SPARES } from '../rig.js'

/** Closing a chat ends its spares, so they get this long to start before more chats are opened. */
const START_MS = 2000

/** Waits until every mode has its spares. Nothing else is running. */
async function idleSpares(rig: Rig): Promise<Marked[]> {
  const spares = (): Marked[] => marked(rig.mark).filter(isRunProcess)
  let openedAt = -Infinity
  const missing = (): string[] => {
    if (spares().length === SPARES * MODES.length) return []
    // A new chat is what makes the runner fill its shelf.
    if (performance.now() - openedAt > START_MS) {
      openedAt = performance.now()
      for (const mode of MODES) void rig.oda.chat({ mode }).close()
    }
    return ['the spares were not started']
  }
  assert.deepEqual(await lasting(missing), [])
  return spares()
}

export const killedSpares: Part = {
  rounds: { short: 2, full: 20 },
  async round(rig) {
    const chats = MODES.map(mode => rig.oda.chat({ mode }))
    const spares = await idleSpares(rig)
    // The process that the host started, which under bubblewrap is not the spare itself.
    const outermost = marked(rig.mark).filter(
      ({ parent, argv }) => parent === process.pid && argv.at(-1)?.endsWith('run-child.cjs'),
    )
    await delay(rig.random.pick([0, 150]))
    kill(rig.random.pick([spares, outermost]))
    rig.count('spares killed', spares.length)
    // With no pause, the host takes a spare before it has heard of the death.
    if (rig.random.below(3) === 0) await delay(rig.random.below(30))
    await Promise.all(chats.map(assertWorks))
    await Promise.all(chats.map(chat => chat.close()))
  },
}

async function assertUsesNewWorkspace(rig: Rig, chat: Chat, text: string): Promise<void> {
  assert.equal(await returned(chat, `return require('node:fs').readFileSync('note', 'utf8')`), text)
  if (chat.mode === 'read-only') return
  await returned(chat, `require('node:fs').writeFileSync('${chat.mode}', 'written')`)
  assert.equal(readFileSync(join(rig.workspace, chat.mode), 'utf8'), 'written')
}

export const changedWorkspace: Part = {
  rounds: { short: 2, full: 15 },
  async round(rig) {
    const { workspace, random } = rig
    const old = `${workspace}.old`
    const remove = (path: string): void => rmSync(path, { recursive: true, force: true })

    await idleSpares(rig)
    if (random.below(2) === 0) renameSync(workspace, old)
    else remove(workspace)
    mkdirSync(workspace)
    const text = `workspace ${random.below(1e9)}`
    writeFileSync(join(workspace, 'note'), text)
    await inEachMode(rig, chat => assertUsesNewWorkspace(rig, chat, text))
    rig.count('replaced')

    await idleSpares(rig)
    remove(workspace)
    await inEachMode(rig, async chat => {
      const cause = /The workspace ".*work space" does not exist/
      assertFails(await run(chat, 'return 1'), cause)
      assertFails(await chat.call('bash', { command: 'true' }), cause)
    })
    rig.count('deleted')
    remove(old)
    mkdirSync(workspace)
    const chat = rig.oda.chat({ mode: random.pick(MODES) })
    await assertWorks(chat)
    await chat.close()
  },
}
