import { createConfinement } from '@oda/confinement'
import { type Catalog, defaultCatalog, isRefusal, messageOf, Refusal } from '@oda/error-catalog'
import { createLosslessJson, type LosslessJson } from '@oda/lossless-json'
import type {
  Access,
  BackendChoice,
  CodeRunner,
  Confinement,
  RunFailure,
  RunOutcome,
  RunRequest,
} from '@oda/protocol'
import { RESERVE_RUNS, unenforced } from '@oda/protocol/internal'
import { onAbort, type Slot, Slots } from '@oda/util/internal'
import type { Share } from './calls/flow.js'
import { HELD_MS, ResultRoom } from './calls/result-room.js'
import type { Job } from './conversation.js'
import { failed, Stop } from './ending.js'
import { CompiledCache } from './imports/compiled-cache.js'
import type { Launcher, RunProcess } from './launcher.js'
import { checkLimits, type RunLimitsInput, withCaps } from './limits.js'
import { loadParser } from './load-parser.js'
import { createLocalLauncher } from './local-launcher.js'
import { prepareProgram } from './program/prepare-program.js'
import { accessOf, checkRequest, type RunPlan } from './request.js'
import { Spares } from './spares.js'
import { supervise } from './supervise.js'

export interface CodeRunnerOptions {
  /** The backend of the default confinement. */
  readonly backend?: BackendChoice | undefined
  readonly limits?: RunLimitsInput | undefined
  /** The confinement of the default launcher. */
  readonly confinement?: Confinement | undefined
  readonly catalog?: Catalog | undefined
  /** Checks and encodes values on the host's side. */
  readonly json?: LosslessJson | undefined
  readonly launcher?: Launcher | undefined
}

/** Throws a refusal for bad limits. Starts nothing until the first `run` or `warm`. */
export function createCodeRunner(options: CodeRunnerOptions = {}): CodeRunner {
  const { backend = 'auto', catalog = defaultCatalog, json = createLosslessJson({ catalog }) } = options
  const limits = checkLimits(options.limits ?? {}, catalog)
  const launcher =
    options.launcher ?? createLocalLauncher(options.confinement ?? createConfinement({ backend, catalog }))
  const launcherName = options.launcher ? 'launcher' : 'confinement'
  assertEnforced(limits)
  const spares = new Spares(launcher, limits)
  const slots = new Slots(limits.concurrentRuns, limits.reserveRuns ?? RESERVE_RUNS, {
    onlyForLent: limits.reserveRuns === undefined,
  })
  const room = new ResultRoom(HELD_MS.shared)
  const compiledFiles = new CompiledCache()
  const live = new Map<Stop, Promise<unknown>>()
  let closed = false

  const abort = (stop: Stop): void => stop.reach(failed('abort', catalog.message('RUN_ABORTED', {})))

  function assertEnforced(asked: Partial<Access>): void {
    const restriction = unenforced(asked, launcher)
    if (restriction)
      throw new Refusal(catalog, 'RESTRICTION_UNENFORCED', { restriction, layer: launcherName })
  }

  /** A launcher that cannot let go of a chat must not keep anything for one. */
  function forLauncher(access: Access): Access {
    const { chatId: _, ...unshared } = access
    return withCaps(launcher.release ? access : unshared, limits)
  }

  async function run(request: RunRequest): Promise<RunOutcome> {
    if (closed) throw new Refusal(catalog, 'RUNNER_CLOSED', {})
    const plan = checkRequest(request, limits, catalog)
    assertEnforced(plan.access)
    // The default bound is a chat's. A batch of runs that belong to no chat may be of any length.
    const isBounded = plan.owner !== undefined || options.limits?.queuedRuns !== undefined
    if (isBounded && slots.isQueueFull(limits.queuedRuns, plan.owner))
      throw new Refusal(catalog, 'RUN_QUEUE_FULL', { limit: limits.queuedRuns })
    const stop = new Stop()
    const stopListening = onAbort(request.signal, () => abort(stop))
    const outcome = runInTurn(plan, stop)
    live.set(stop, outcome)
    try {
      return await outcome
    } finally {
      live.delete(stop)
      stopListening()
    }
  }

  async function runInTurn(plan: RunPlan, stop: Stop): Promise<RunOutcome> {
    const { owner } = plan
    const onQueued = slots.admits(owner) ? undefined : plan.onQueued
    const start = (slot: Slot): Promise<RunOutcome> => {
      onQueued?.(false)
      return runUntilDeadline(plan, stop, slot)
    }
    try {
      onQueued?.(true)
      return await slots.run(stop.signal, start, owner)
    } catch (error) {
      if (!stop.cause || error !== stop.signal.reason) throw error
      return neverStarted(plan.access, stop.cause.failure)
    }
  }

  async function runUntilDeadline(plan: RunPlan, stop: Stop, slot: Slot): Promise<RunOutcome> {
    const { owner, timeoutMs } = plan
    const deadline = performance.now() + (timeoutMs ?? Infinity)
    const timer =
      timeoutMs === null
        ? undefined
        : setTimeout(
            () => stop.reach(failed('timeout', catalog.message('RUN_DEADLINE', { timeoutMs }))),
            timeoutMs,
          )
    try {
      return await prepareAndRun(plan, stop, { owner, slot, room, deadline })
    } finally {
      clearTimeout(timer)
    }
  }

  async function prepareAndRun(plan: RunPlan, stop: Stop, share: Share): Promise<RunOutcome> {
    const { source, tables, onValueText, onDenied } = plan
    const access = forLauncher(plan.access)
    try {
      await loadParser()
    } catch (error) {
      return neverStarted(access, startFailure(error))
    }
    let job: Job
    try {
      const program = await prepareProgram(source, {
        globals: [...tables.keys()],
        catalog,
        signal: stop.signal,
      })
      job = { program, compiledFiles, tables, limits, share, catalog, json, onValueText, onDenied }
    } catch (error) {
      return neverStarted(access, (stop.cause ?? failed('exception', messageOf(error))).failure)
    }
    const outcome = await runInProcess(job, access, stop)
    const { unreturned } = job.program
    if (unreturned && outcome.value === undefined) plan.onUnreturned?.(unreturned)
    return outcome
  }

  async function runInProcess(job: Job, access: Access, stop: Stop): Promise<RunOutcome> {
    try {
      // A spare may have died too recently for the host to know.
      const spare = await unlessStopped(() => spares.take(access), stop)
      let attempt = spare && (await supervise(spare, job, access, stop))
      if (!attempt || attempt.diedUnused) {
        const fresh = await unlessStopped(() => launcher.launch(access, limits), stop)
        attempt = fresh && (await supervise(fresh, job, access, stop))
      }
      if (!attempt) return neverStarted(access, (await stop.reached).failure)
      spares.fillSoon(access)
      return attempt.outcome
    } catch (error) {
      return neverStarted(access, startFailure(error))
    }
  }

  function startFailure(error: unknown): RunFailure {
    if (isRefusal(error, 'SANDBOX_UNAVAILABLE')) return failed('sandbox-unavailable', error.message).failure
    return failed('worker-exit', catalog.message('RUN_NOT_STARTED', { reason: messageOf(error) })).failure
  }

  /** A stop does not wait for a slow launch. The process is ended whenever it arrives. */
  async function unlessStopped(
    obtain: () => Promise<RunProcess | undefined>,
    stop: Stop,
  ): Promise<RunProcess | undefined> {
    if (stop.cause) return undefined
    const child = obtain()
    await Promise.race([child, stop.reached])
    if (!stop.cause) return child
    spares.discard(child)
    return undefined
  }

  return {
    enforces: launcher.enforces,
    run,
    warm: access => spares.fill(forLauncher(accessOf(access))),
    async release(chatId) {
      await spares.release(chatId)
      await launcher.release?.(chatId)
    },
    async close() {
      closed = true
      for (const stop of live.keys()) abort(stop)
      await Promise.allSettled([...live.values(), spares.close()])
      // A run that was stopped during its launch has only now handed over its process.
      await spares.close()
    },
  }
}

function neverStarted({ mode }: Access, failure: RunFailure): RunOutcome {
  return { failure, logs: [], sandbox: { mode, backend: 'none', enforcement: 'none', denied: false } }
}
