export interface Ran {
  readonly value: unknown
  readonly logs: readonly string[]
}

/** Runs a program, and throws if it failed. */
export type Engine = (program: string) => Promise<Ran>

/** What every engine's program can call, as `await tools.echo({ n })` and `await tools.rows({ bytes })`. */
export interface BenchTools {
  readonly echo: (args: { n: number }) => unknown
  readonly rows: (args: { bytes: number }) => unknown
}

export const TIMEOUT_MS = 120_000

/** The peers are not in the workspace, so the compiler cannot see their types. */
export const loadPeer = <Module>(name: string): Promise<Module> => import(name) as Promise<Module>
