import { once } from 'node:events'
import { tmpdir } from 'node:os'
import { text } from 'node:stream/consumers'
import { setTimeout as delay } from 'node:timers/promises'
import { createConfinement } from '@oda/confinement'
import type { Command, Sandbox } from '@oda/protocol'
import { formatted, type Table } from './figures.js'
import { median, usableBackends } from './measure.js'

const CAPS = { memoryMiB: 256, processes: 32 }
const SAMPLES = 9
/** Longer than it takes the watcher to slow down for commands that do nothing. */
const QUIET_MS = 1200
const WATCHED = 64
const WATCH_MS = 3000

/** Both print a dot for each MiB or process that they have, and stop by themselves far past the cap. */
const allocator = (waitMs: number): Command => ({
  argv: [
    process.execPath,
    '-e',
    `const status = fs.readFileSync('/proc/self/status', 'utf8')
    fs.writeSync(1, '.'.repeat(/RssAnon:\\s+(\\d+)/.exec(status)[1] / 1024))
    const held = []
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ${waitMs})
    while (held.push(Buffer.alloc(2 ** 20, 1)) < 2048) fs.writeSync(1, '.')`,
  ],
})
const forker: Command = {
  argv: ['/bin/sh', '-c', 'printf .; n=0; while [ $((n += 1)) -lt 500 ]; do sleep 10 & printf .; done; wait'],
}

/** How far past a cap the quickest plain code gets, and what the watching costs. */
export async function caps(): Promise<Table> {
  const table = [
    [
      'Backend',
      'Past 256 MiB',
      'At worst, MiB',
      'After a wait, MiB',
      'Past 32 processes',
      'At worst',
      'Watching 1',
      `Watching ${WATCHED}`,
    ],
  ]
  for (const backend of [...(await usableBackends()), undefined]) {
    const sandbox = await createConfinement({ backend }).prepare({
      mode: backend ? 'read-only' : 'full-access',
      workspace: tmpdir(),
      network: 'deny',
      ...CAPS,
    })
    const memory = await overshoots(sandbox, allocator(0), 'memoryMiB')
    const afterWait = await overshoots(sandbox, allocator(QUIET_MS), 'memoryMiB')
    const processes = await overshoots(sandbox, forker, 'processes')
    table.push([
      backend ?? 'Full access',
      `${formatted(median(memory))} MiB`,
      ...[Math.max(...memory), Math.max(...afterWait), median(processes), Math.max(...processes)].map(
        figure => formatted(figure),
      ),
      await shareOfCore(sandbox, 1),
      await shareOfCore(sandbox, WATCHED),
    ])
  }
  return table
}

async function overshoots(sandbox: Sandbox, command: Command, cap: keyof typeof CAPS): Promise<number[]> {
  const samples: number[] = []
  while (samples.length < SAMPLES) {
    const child = sandbox.start(command)
    child.stderr.resume()
    const [dots, { passed }] = await Promise.all([text(child.stdout), child.exited])
    await child.end()
    if (passed?.name !== cap) throw new Error(`${cap} did not end the command`)
    samples.push(dots.length - CAPS[cap])
  }
  return samples
}

/** The host does nothing else meanwhile, so its processor time is the watcher's. */
async function shareOfCore(sandbox: Sandbox, count: number): Promise<string> {
  const children = Array.from({ length: count }, () =>
    sandbox.start({ argv: ['/bin/sh', '-c', 'echo ready; exec sleep 600'] }),
  )
  try {
    await Promise.all(children.map(({ stdout }) => once(stdout, 'data')))
    await delay(QUIET_MS)
    const before = process.cpuUsage()
    await delay(WATCH_MS)
    const { user, system } = process.cpuUsage(before)
    return `${formatted((user + system) / (10 * WATCH_MS), 2)}%`
  } finally {
    await Promise.all(children.map(child => child.end()))
  }
}
