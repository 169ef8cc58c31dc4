import { messageOf } from '@oda/error-catalog'
import type { Access, ProcessExit, RunOutcome } from '@oda/protocol'
import { settlesWithin } from '@oda/util/internal'
import { Conversation, type Job } from './conversation.js'
import { type Cause, Ending, failed, type Stop } from './ending.js'
import type { RunProcess } from './launcher.js'
import { PrintedLines } from './output/printed-lines.js'
import { RunOutput } from './output/run-output.js'
import { RunDenials } from './run-denials.js'

/** A stream ends with the process, unless something outside the run holds it open. This bounds that wait. */
const STREAM_GRACE_MS = 2000
/** A shell or bubblewrap reports death by a signal as this plus the signal's number. */
const SIGNALLED = 128

export interface Supervised {
  readonly outcome: RunOutcome
  /** The process died before any of the program ran, so another may run it. */
  readonly diedUnused: boolean
}

/** Takes one process through a run: converse until something ends it, kill, read the rest, conclude. */
export async function supervise(
  child: RunProcess,
  job: Job,
  access: Access,
  stop: Stop,
): Promise<Supervised> {
  const { catalog, limits } = job
  const ending = new Ending<Cause>()
  const overflow = failed('output-limit', catalog.message('RUN_OUTPUT_LIMIT', { bytes: limits.outputBytes }))
  const denials = new RunDenials(child.backend, access)
  const lines = new PrintedLines(limits.outputBytes, () => ending.reach(overflow))
  const output = new RunOutput(child, lines, (stream, text) => denials.addOutput(stream, text))
  const conversation = new Conversation(child, job, ending, denials)

  void stop.reached.then(cause => ending.reach(cause))
  void child.exited.then(async () => {
    // Frames that the process sent before it died are still on their way.
    if (!ending.cause) await settlesWithin(conversation.closed, STREAM_GRACE_MS)
    ending.reach({ type: 'exited' })
  })
  let cause = await ending.reached

  const { abortedCalls, queuedCalls } = conversation.end()
  const ended = child.end().then(
    () => undefined,
    (error: unknown) =>
      failed('worker-exit', catalog.message('RUN_CLEANUP_FAILED', { reason: messageOf(error) })),
  )
  // The value is read while the system frees the process.
  const returned = cause.type === 'returned' && (await conversation.readReturned(cause.value))
  const cleanupFailure = await ended
  await settlesWithin(output.drained, STREAM_GRACE_MS)
  output.close()
  for (const stream of [child.channel, child.stdout, child.stderr]) stream.destroy()

  const diedUnused = cause.type === 'exited' && !conversation.started
  const exit = cause.type === 'exited' ? await child.exited : undefined
  const crashed = exit !== undefined && (exit.signal !== null || (exit.exitCode ?? 0) > SIGNALLED)
  const outOfHeap = output.crashReport.blamesHeap
  if (!crashed || !outOfHeap) output.crashReport.release()
  if (exit) cause = failed('worker-exit', explainExit(exit, crashed && outOfHeap, access, job))

  // The kill may first show as something else, such as half a frame or an error about a child that died.
  const isCapped = access.memoryMiB !== undefined || access.processes !== undefined
  const { passed } = exit ?? (isCapped && !cleanupFailure && !stop.cause ? await child.exited : {})
  if (passed) cause = failed('worker-exit', catalog.message('RUN_CAP_PASSED', passed))

  const logs = lines.finish()
  // The lines and the last frame travel apart, so the cap may have been passed first and noticed second.
  if (lines.overflowed || (cause.type === 'returned' && !lines.fits(cause.value.bytes))) cause = overflow
  if (cause.type === 'returned' && cleanupFailure) cause = cleanupFailure

  const { any: denied, ...details } = denials.conclude()
  if (denied || details.sockets.length > 0) job.onDenied?.(details)
  const outcome: RunOutcome = {
    ...(cause.type === 'returned' && returned),
    ...(cause.type === 'failed' && { failure: cause.failure }),
    logs,
    sandbox: {
      mode: access.mode,
      backend: child.backend,
      enforcement: child.enforcement,
      denied,
    },
    ...(abortedCalls.length > 0 && { abortedCalls }),
    ...(queuedCalls.length > 0 && { queuedCalls }),
  }
  return { outcome, diedUnused }
}

function explainExit(
  exit: ProcessExit,
  outOfHeap: boolean,
  { memoryMiB = Infinity }: Access,
  { catalog, limits }: Job,
): string {
  if (exit.error) return catalog.message('RUN_NOT_STARTED', { reason: exit.error.message })
  if (outOfHeap && memoryMiB < limits.heapMiB)
    return catalog.message('RUN_CAP_PASSED', { name: 'memoryMiB', value: memoryMiB })
  if (outOfHeap) return catalog.message('RUN_HEAP_LIMIT', { heapMiB: limits.heapMiB })
  return catalog.message('RUN_EXITED', { exitCode: exit.exitCode, signal: exit.signal })
}
