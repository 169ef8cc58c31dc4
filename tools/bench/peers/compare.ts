import { report, usableBackends } from '../measure.js'
import { type Arena, openArena } from './arena.js'
import type { Contender, Sample } from './contender.js'

const PEERS = ['dsh', 'UTCP', 'QuickJS'] as const
type Rival = Contender | 'fastest peer'

interface Row extends Sample {
  readonly label: string
  readonly rounds: number
  /** The most that Oda may take, as a multiple of each rival's time. */
  readonly targets: (backend: Contender) => readonly (readonly [Rival, number])[]
}

const row = (
  label: string,
  work: Sample['work'],
  size: number,
  rounds: number,
  targets: Row['targets'],
  repeats = 1,
): Row => ({
  label,
  work,
  size,
  rounds,
  repeats,
  targets,
})

const ROWS = [
  row('return 1 after a pause', 'one', 1, 21, () => [
    ['UTCP', 1],
    ['dsh', 1 / 8],
  ]),
  row(
    'return 1 back to back',
    'one',
    1,
    5,
    backend => [['node -e 0', backend === 'bubblewrap' ? 1.3 : 2.3]],
    25,
  ),
  row('5,000 calls in sequence', 'sequence', 5000, 11, () => [
    ['dsh', 1 / 1.5],
    ['ping-pong', 1.5],
  ]),
  row('5,000 calls in Promise.all', 'parallel', 5000, 21, () => [['fastest peer', 1 / 3]]),
  row('10 MB in and out', 'table', 10_000_000, 11, () => [['fastest peer', 1.5]]),
  row('200,000 printed lines', 'lines', 200_000, 5, () => [['fastest peer', 1]]),
  row('a CPU-bound loop', 'loop', 50_000_000, 21, () => [['plain Node', 1.2]]),
]

const SCALED = [
  ['calls in sequence', 'sequence', 5000],
  ['calls in Promise.all', 'parallel', 5000],
  ['lines', 'lines', 100_000],
  ['bytes', 'table', 2_000_000],
] as const

async function raceRow(
  arena: Arena,
  backends: readonly Contender[],
  { label, rounds, targets, work, size, repeats }: Row,
): Promise<void> {
  const floors = targets('bubblewrap').flatMap(([rival]) => (rival === 'fastest peer' ? [] : [rival]))
  const times = await arena.race(
    [...new Set([...backends, ...PEERS, ...floors])],
    { work, size, repeats },
    rounds,
  )
  const timeOf = (rival: Rival): number =>
    rival === 'fastest peer' ? Math.min(...PEERS.map(timeOf)) : (times.get(rival) ?? Number.NaN)
  console.log(`      ${label}: ${[...times].map(([name, ms]) => `${name} ${ms.toFixed(1)} ms`).join(', ')}`)
  for (const backend of backends) {
    for (const [rival, most] of targets(backend)) {
      const ratio = timeOf(backend) / timeOf(rival)
      report(
        `${label}, ${backend}`,
        `${ratio.toFixed(2)} of ${rival}`,
        `at most ${Number(most.toFixed(3))}`,
        ratio <= most,
      )
    }
  }
}

async function inArena(race: (arena: Arena, backends: Contender[]) => Promise<void>): Promise<void> {
  const backends = (await usableBackends()).filter(
    backend => backend === 'bubblewrap' || backend === 'landlock',
  )
  const arena = await openArena()
  try {
    await race(arena, backends)
  } finally {
    arena.close()
  }
}

/** Oda beside its peers and the floors: every row, or those whose work is named. */
export function comparePeers(only: readonly string[]): Promise<void> {
  const chosen = ROWS.filter(({ work }) => only.includes(work))
  return inArena(async (arena, backends) => {
    for (const each of chosen.length > 0 ? chosen : ROWS) await raceRow(arena, backends, each)
  })
}

export function scaling(): Promise<void> {
  return inArena(async (arena, backends) => {
    for (const [label, work, size] of SCALED) {
      const small = await arena.race(backends, { work, size, repeats: 1 }, 5)
      for (const [backend, ms] of await arena.race(backends, { work, size: 10 * size, repeats: 1 }, 3)) {
        const ratio = ms / (small.get(backend) ?? Number.NaN)
        report(
          `ten times ${size.toLocaleString('en')} ${label}, ${backend}`,
          `${ratio.toFixed(1)} times the time`,
          'at most 12',
          ratio <= 12,
        )
      }
    }
  })
}
