import { asRatio, beside, inMs, type Table } from '../figures.js'
import { usableBackends } from '../measure.js'
import { type Arena, openArena } from './arena.js'
import type { Contender, Sample } from './contender.js'

const PEERS = ['dsh', 'UTCP', 'QuickJS'] as const

interface Row extends Omit<Sample, 'repeats'> {
  readonly label: string
  readonly rounds: number
  readonly repeats?: number
  /** The least that the work could take. */
  readonly floor?: Contender
  /** The peer or floor that Oda's time is a multiple of. It is the one that does the work most like Oda does. */
  readonly against: Contender
  /** The most that this multiple may be, on each backend. */
  readonly target?: number
}

const ROWS: readonly Row[] = [
  { label: '`return 1` after a pause', work: 'one', size: 1, rounds: 15, against: 'dsh' },
  {
    label: '`return 1` back to back',
    work: 'one',
    size: 1,
    rounds: 5,
    repeats: 15,
    floor: 'node -e 0',
    against: 'node -e 0',
  },
  {
    label: '5,000 calls in sequence',
    work: 'sequence',
    size: 5000,
    rounds: 9,
    floor: 'ping-pong',
    against: 'dsh',
  },
  { label: '5,000 calls in `Promise.all`', work: 'parallel', size: 5000, rounds: 11, against: 'dsh' },
  {
    label: '10 MB in, and out as the value',
    work: 'table',
    size: 10_000_000,
    rounds: 7,
    against: 'UTCP',
    target: 1.5,
  },
  { label: '200,000 printed lines', work: 'lines', size: 200_000, rounds: 5, against: 'dsh' },
  {
    label: 'A CPU-bound loop',
    work: 'loop',
    size: 50_000_000,
    rounds: 9,
    floor: 'plain Node',
    against: 'plain Node',
  },
]

const SCALED = [
  ['5,000 calls in sequence', 'sequence', 5000],
  ['5,000 calls in `Promise.all`', 'parallel', 5000],
  ['100,000 lines', 'lines', 100_000],
  ['2 MB in and out', 'table', 2_000_000],
] as const

async function inArena(race: (arena: Arena, backends: Contender[]) => Promise<Table>): Promise<Table> {
  const backends = (await usableBackends()).filter(
    backend => backend === 'bubblewrap' || backend === 'landlock',
  )
  const arena = await openArena()
  try {
    return await race(arena, backends)
  } finally {
    arena.close()
  }
}

/** Oda beside its peers and the floors. */
export function comparePeers(): Promise<Table> {
  return inArena(async (arena, backends) => {
    const table = [
      ['Work', ...backends.map(backend => `Oda, ${backend}`), 'Compared with', ...PEERS, 'Floor'],
    ]
    for (const { label, work, size, rounds, repeats = 1, floor, against, target } of ROWS) {
      const times = await arena.race(
        [...backends, ...PEERS, ...(floor ? [floor] : [])],
        { work, size, repeats },
        rounds,
      )
      const timeOf = (contender: Contender): number => times.get(contender) ?? Number.NaN
      for (const backend of backends) {
        if (target === undefined || timeOf(backend) <= target * timeOf(against)) continue
        const ratio = asRatio(timeOf(backend), timeOf(against))
        console.error(`MISSED in peers: ${label}, ${backend}: ${ratio}, for a target of ${target}×`)
        process.exitCode = 1
      }
      table.push([
        label,
        ...backends.map(backend => beside(timeOf(backend), timeOf(against))),
        against,
        ...PEERS.map(peer => inMs(timeOf(peer))),
        floor ? `${floor}: ${inMs(timeOf(floor))}` : '',
      ])
    }
    return table
  })
}

/** How many times as long ten times the work takes. */
export function scaling(): Promise<Table> {
  return inArena(async (arena, backends) => {
    const table = [['Ten times', ...backends]]
    for (const [label, work, size] of SCALED) {
      const small = await arena.race(backends, { work, size, repeats: 1 }, 5)
      const large = await arena.race(backends, { work, size: 10 * size, repeats: 1 }, 3)
      table.push([label, ...[...large].map(([backend, ms]) => asRatio(ms, small.get(backend) ?? Number.NaN))])
    }
    return table
  })
}
