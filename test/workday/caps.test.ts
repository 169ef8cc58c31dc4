import { expect, test } from 'vitest'
import { openDesk, seats } from './desk.js'

test.each(seats)("the config's caps hold for $user under $backend", async seat => {
  const desk = await openDesk(seat, { config: () => ({ limits: { memoryMiB: 128, processes: 8 } }) })
  const forks = `import os, time
held = bytearray(b'x') * (60 * 2 ** 20)
os.fork(); os.fork(); time.sleep(0.2); print('shared', flush=True); time.sleep(0.2)
held[::4096] = b'y' * (60 * 256); time.sleep(10)`
  const text = await desk.bash(`python3 -c "${forks}"`)
  expect(text).toContain('shared')
  expect(text).toContain('limits.memoryMiB: 128 MiB')
  const burst = "require('node:child_process').execSync('for n in $(seq 20); do sleep 10 & done; wait')"
  expect(await desk.program(burst)).toContain('limits.processes: 8,')
})
