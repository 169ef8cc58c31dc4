import { spawnSync } from 'node:child_process'
import { createConfinement } from '@oda/confinement'
import { type BackendChoice, backendChoiceSchema } from '@oda/protocol'

export function median(samples: readonly number[]): number {
  const sorted = samples.toSorted((a, b) => a - b)
  const middle = (sorted.length - 1) / 2
  return ((sorted[Math.floor(middle)] ?? Number.NaN) + (sorted[Math.ceil(middle)] ?? Number.NaN)) / 2
}

/** Milliseconds that `work` takes. */
export async function timed(work: () => unknown): Promise<number> {
  const start = performance.now()
  await work()
  return performance.now() - start
}

/** The floor for anything that starts a process: Node doing nothing, with an empty environment. */
export function bareNode(): void {
  const { status } = spawnSync(process.execPath, ['-e', '0'], { env: {}, stdio: 'ignore' })
  if (status !== 0) throw new Error(`node -e 0 exited with ${status}`)
}

export async function usableBackends(): Promise<BackendChoice[]> {
  const reports = await createConfinement().survey()
  return reports.filter(report => report.usable).map(report => backendChoiceSchema.parse(report.backend))
}
