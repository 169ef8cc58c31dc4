import assert from 'node:assert/strict'
import { readdirSync, readFileSync, rmSync, statfsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Chat } from '@oda/runtime'
import type { Part } from '../part.js'
import { assertFails, assertWorks, call, type Rig, returned, run } from '../rig.js'

const DISK_BYTES = 1024 * 1024
const TMPFS_MAGIC = 0x01021994
const NO_SPACE = /no space left on device/i
const ORIGINAL = `first\n${'a line that must not be lost\n'.repeat(1000)}`

/** Fills the disk of `folder` but for `freeBytes`. Gives a function that makes room again. */
function fill(folder: string, freeBytes: number): () => void {
  const { type, blocks, bsize, bavail } = statfsSync(folder)
  assert.ok(type === TMPFS_MAGIC && blocks * bsize === DISK_BYTES, `${folder} is not the soak's own disk`)
  const filler = join(folder, 'filler')
  writeFileSync(filler, Buffer.alloc(bavail * bsize - freeBytes))
  return () => rmSync(filler)
}

async function fullWorkspace(rig: Rig, chat: Chat): Promise<void> {
  const file = join(rig.workspace, 'kept')
  writeFileSync(file, ORIGINAL)
  // With a little room, a write fails halfway.
  const makeRoom = fill(join(rig.folder, 'disk'), rig.random.pick([0, 4096, 16_384]))
  const content = 'new\n'.repeat(10_000)
  const edit = { path: 'kept', oldString: 'first', newString: 'edited' }
  assertFails(await chat.call('write_file', { path: 'kept', content }), NO_SPACE)
  assertFails(await chat.call('write_file', { path: 'new', content }), NO_SPACE)
  assertFails(await chat.call('edit_file', edit), NO_SPACE)
  assertFails(await run(chat, `await tools.edit_file(${JSON.stringify(edit)})`), NO_SPACE)
  assert.equal(readFileSync(file, 'utf8'), ORIGINAL)
  assert.deepEqual(readdirSync(rig.workspace), ['kept'])
  assertFails(await run(chat, `require('node:fs').writeFileSync('own', Buffer.alloc(50_000))`), NO_SPACE)
  assert.match((await chat.call('bash', { command: 'head -c 50000 /dev/zero > own' })).text, NO_SPACE)
  rig.count('writes refused', 6)

  makeRoom()
  await call(chat, 'edit_file', edit)
  assert.equal(readFileSync(file, 'utf8'), ORIGINAL.replace('first', 'edited'))
  for (const name of ['kept', 'own']) rmSync(join(rig.workspace, name))
}

async function fullTempFolder(rig: Rig, chat: Chat): Promise<void> {
  const write = (bytes: number): string =>
    `require('node:fs').writeFileSync(process.env.TMPDIR + '/file', Buffer.alloc(${bytes})); return 'written'`
  const makeRoom = fill(rig.temp, 0)
  assertFails(await run(chat, write(1)), NO_SPACE)
  await assertWorks(chat)
  makeRoom()
  // The room that one run takes is there again for the next.
  assertFails(await run(chat, write(2 * DISK_BYTES)), NO_SPACE)
  assert.equal(await returned(chat, write(DISK_BYTES / 2)), 'written')
  rig.count('writes refused', 2)
}

const mount = `for name in disk temp; do mount -t tmpfs -o size=${DISK_BYTES} soak "$0/$name" || exit; done; exec "$@"`

export const fullDisk: Part = {
  rounds: { short: 2, full: 20 },
  wrapper: folder => ['unshare', '--map-root-user', '--mount', '/bin/sh', '-c', mount, folder],
  async round(rig) {
    const chat = rig.oda.chat({ mode: 'workspace-write' })
    await fullWorkspace(rig, chat)
    await fullTempFolder(rig, chat)
    await chat.close()
  },
}
