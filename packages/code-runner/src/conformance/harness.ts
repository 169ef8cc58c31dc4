import assert from 'node:assert/strict'
import { mkdtemp, realpath, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { ConformanceCase } from '@oda/error-catalog'
import type { Binding, CodeRunner, FailureKind, RunOutcome, RunRequest } from '@oda/protocol'
import type { RunLimitsInput } from '../limits.js'

export type CodeRunnerFactory = (options: { limits: RunLimitsInput }) => CodeRunner | Promise<CodeRunner>
export type RunnerCase = ConformanceCase<CodeRunnerFactory>

export interface Bench {
  readonly runner: CodeRunner
  readonly workspace: string
  /** Runs in the workspace, with `tools.echo` unless the request has bindings of its own. */
  readonly run: (program: string, request?: Partial<RunRequest>) => Promise<RunOutcome>
}

export function runnerCase(
  name: string,
  check: (bench: Bench) => Promise<void>,
  limits: RunLimitsInput = {},
): RunnerCase {
  return {
    name,
    async run(factory) {
      const runner = await factory({ limits })
      const workspace = await realpath(await mkdtemp(join(tmpdir(), 'oda-runner-')))
      const echo: Binding = args => args
      const run: Bench['run'] = (program, request) =>
        runner.run({ program, workspace, bindings: { tools: { echo } }, ...request })
      try {
        await check({ runner, workspace, run })
      } finally {
        await runner.close()
        await rm(workspace, { recursive: true, force: true })
      }
    },
  }
}

export function assertValue(outcome: RunOutcome, value: unknown): void {
  assert.equal(outcome.failure, undefined)
  assert.deepEqual(outcome.value, value)
}

export function assertFailure(outcome: RunOutcome, kind: FailureKind, message: string | RegExp): void {
  assert.equal(outcome.failure?.kind, kind, outcome.failure?.message)
  assert.equal(outcome.value, undefined)
  if (typeof message === 'string') assert.equal(outcome.failure.message, message)
  else assert.match(outcome.failure.message, message)
}

export const textsOf = ({ logs }: RunOutcome): string[] => logs.map(line => line.text)
export const linesOf = ({ logs }: RunOutcome): string[] => logs.map(line => `${line.level} ${line.text}`)

/** A binding that never answers, and the signal of its first call. */
export function hangingBinding(): { hang: Binding; called: Promise<AbortSignal> } {
  let report: (signal: AbortSignal) => void = () => {}
  const called = new Promise<AbortSignal>(resolve => {
    report = resolve
  })
  return { called, hang: (_, { signal }) => new Promise(() => report(signal)) }
}
