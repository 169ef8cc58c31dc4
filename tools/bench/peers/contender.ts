import { messageOf } from '@oda/error-catalog'
import { dshEngine } from './dsh.js'
import type { Engine, Ran } from './engine.js'
import { nodeStartEngine, pingPongEngine, plainNodeEngine } from './floors.js'
import { quickjsEngine } from './quickjs.js'
import { utcpEngine } from './utcp.js'
import { benchTools, type Work, type WorkName, works } from './works.js'

// The script of one contender's process. Each has its own, so that none pays for another's garbage.

export interface Sample {
  readonly work: WorkName
  readonly size: number
  /** Runs in a row, of which the mean is given. */
  readonly repeats: number
}
export type Reply = { readonly ms: number } | { readonly error: string }

type Runner = (program: string, size: number) => Promise<Ran>
const oda = async (backend: 'bubblewrap' | 'landlock'): Promise<Engine> =>
  (await import('./oda.js')).odaEngine(benchTools, backend)

const contenders = {
  bubblewrap: () => oda('bubblewrap'),
  landlock: () => oda('landlock'),
  dsh: () => dshEngine(benchTools),
  UTCP: () => utcpEngine(benchTools),
  QuickJS: () => quickjsEngine(benchTools),
  'node -e 0': async () => nodeStartEngine,
  'plain Node': async () => plainNodeEngine,
  async 'ping-pong'() {
    const pingPong = await pingPongEngine()
    return async (_program, size) => ({ value: await pingPong(size), logs: [] })
  },
} satisfies Record<string, () => Promise<Runner>>
export type Contender = keyof typeof contenders

const runner: Promise<Runner> = contenders[process.argv[2] as Contender]()

async function measure({ work: name, size, repeats }: Sample): Promise<Reply> {
  const work: Work = works[name]
  const run = await runner
  work.prepare?.(size)
  const results: Ran[] = []
  const start = performance.now()
  for (let n = 0; n < repeats; n++) results.push(await run(work.program(size), size))
  const ms = (performance.now() - start) / repeats
  for (const ran of results) work.check(ran, size)
  return { ms }
}

process.on('disconnect', () => process.exit())
process.on('message', (sample: Sample) => {
  void measure(sample)
    .catch((error: unknown) => ({ error: messageOf(error) }))
    .then(reply => process.send?.(reply))
})
