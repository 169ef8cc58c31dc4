import assert from 'node:assert/strict'
import { once } from 'node:events'
import { writeSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import type { Chat } from '@oda/runtime'
import { lasting, removeFolder, strayFiles } from '../leaks.js'
import { describe, kill, marked, newMark } from '../marked.js'
import type { Part, Setting } from '../part.js'
import { call, MODES, openRig, run } from '../rig.js'
import { startHost } from '../start-host.js'
import { startPackage } from './package-cycles.js'
import { DETACH } from './programs.js'

async function keepStarting(chat: Chat): Promise<never> {
  for (;;) {
    const signal = AbortSignal.timeout(30)
    await Promise.all([
      chat.call('run_code', { code: 'for (;;);' }, { signal }),
      chat.call('bash', { command: 'sleep 900' }, { signal }),
    ])
  }
}

/** The host that is killed. In each mode it has a looping run, a job and a package's process, and keeps starting more. */
export async function workUntilKilled(setting: Setting): Promise<void> {
  const rig = await openRig(setting, 'victim', { halves: 'process' })
  const chats = MODES.map(mode => rig.oda.chat({ mode }))
  const running = chats.map(async chat => {
    await startPackage(chat)
    await call(chat, 'sleeper', {})
    await call(chat, 'bash', { command: 'sleep 900', background: true })
    const code = `if (process.env.TMPDIR) require('node:fs').writeFileSync(process.env.TMPDIR + '/file', '')
      ${DETACH}
      await tools.hook({ token: '${chat.mode}', step: 'begun' })
      for (;;);`
    await new Promise((resolve, reject) => {
      rig.hooks.set(chat.mode, () => (resolve(null), null))
      void run(chat, code).then(({ text }) => reject(new Error(text)))
    })
  })
  await Promise.all(running)
  writeSync(1, 'working')
  await Promise.all(chats.map(keepStarting))
}

export const killedHost: Part = {
  rounds: { short: 2, full: 25 },
  async round(rig) {
    const { part, backend, seed, short } = rig
    const [mark, folder] = [newMark(), join(rig.folder, 'victim')]
    const victim = startHost(
      process.argv[1] ?? '',
      { part, backend, seed, short, mark, folder },
      { role: 'victim' },
    )
    victim.stderr.pipe(process.stderr)
    const closed = once(victim, 'close')
    try {
      await Promise.race([once(victim.stdout, 'data'), closed])
      await delay(rig.random.below(300))
      const doomed = marked(mark).length
      assert.ok(doomed > 3 * MODES.length, 'the host had not started its work')
      victim.kill('SIGKILL')
      assert.deepEqual(await closed, [null, 'SIGKILL'])
      const left = await lasting(() => [...marked(mark).map(describe), ...strayFiles(join(folder, 'temp'))])
      assert.deepEqual(left, [])
      rig.count('hosts killed')
      rig.count('processes that went with them', doomed - 1)
    } finally {
      kill(marked(mark))
      removeFolder(folder)
    }
  },
}
