import { setTimeout as sleep } from 'node:timers/promises'
import {
  CLIENT_CAPABILITIES_META_KEY,
  MissingRequiredClientCapabilityError,
  ProtocolError,
} from '@modelcontextprotocol/client'
import type { Json, JsonObject } from '@oda/lossless-json'
import { isObject } from '@oda/lossless-json/internal'
import { onAbort } from '@oda/util/internal'
import type { Exchange } from './exchange.js'
import type { ToolEntry } from './list-tools.js'
import type { Callable } from './resources.js'

const TASKS_EXTENSION = 'io.modelcontextprotocol/tasks'
/** How long a call that was given up still waits to learn its task's id, and then for the task's cancellation. */
const CANCEL_MS = 2000
const POLL_MS = { least: 50, usual: 1000, most: 10_000 }

export function requiresTask(tool: Callable): boolean {
  return 'execution' in tool && isObject(tool.execution) && tool.execution.taskSupport === 'required'
}

/** Calls a tool, as a task only if the tool can be called in no other way. `capabilities` are the client's. */
export async function callTool(
  exchange: Exchange,
  entry: ToolEntry,
  args: JsonObject,
  capabilities: JsonObject,
): Promise<JsonObject> {
  const { client, facts } = exchange
  const params = { name: entry.name, arguments: args }
  if (requiresTask(entry) && client.getProtocolEra() === 'legacy') {
    return runTask(exchange, { ...params, task: {} }, taskId => awaitResult(exchange, taskId))
  }
  try {
    const result = await exchange.request('tools/call', params)
    if (result.resultType === 'task') throw new Error('it made a task of the call without being asked to')
    return result
  } catch (error) {
    // In 2026-07-28 tasks are an extension, and a tool that requires it refuses to run without.
    const missing = error instanceof MissingRequiredClientCapabilityError && error.requiredCapabilities
    if (!missing || !missing.extensions?.[TASKS_EXTENSION]) throw error
    facts.details = undefined
    const extended = { ...capabilities, extensions: { [TASKS_EXTENSION]: {} } }
    const meta = { _meta: { [CLIENT_CAPABILITIES_META_KEY]: extended } }
    return runTask(exchange, { ...params, ...meta }, taskId => poll(exchange, { taskId, ...meta }), meta)
  }
}

async function runTask(
  exchange: Exchange,
  params: JsonObject,
  resultOf: (taskId: string) => Promise<JsonObject>,
  meta: JsonObject = {},
): Promise<JsonObject> {
  const { signal } = exchange.context
  signal.throwIfAborted()
  const late = new AbortController()
  const stopListening = onAbort(signal, () => void setTimeout(() => late.abort(), CANCEL_MS).unref())
  const created = await exchange.request('tools/call', params, late.signal).finally(stopListening)
  const { taskId } = isObject(created.task) ? created.task : created
  if (typeof taskId !== 'string') return created
  exchange.taskId = taskId
  try {
    return await resultOf(taskId)
  } catch (error) {
    // A task that has ended already refuses this, which is as good.
    exchange.send('tasks/cancel', { taskId, ...meta }, AbortSignal.timeout(CANCEL_MS)).catch(() => {})
    throw error
  }
}

/** 2025-11-25: `tasks/result` is answered when the task has ended. */
async function awaitResult(exchange: Exchange, taskId: string): Promise<JsonObject> {
  try {
    return await exchange.send('tasks/result', { taskId })
  } catch (error) {
    if (!(error instanceof ProtocolError)) throw error
    // A task that failed often has no result, and its reason only in its status.
    const task = await exchange.send('tasks/get', { taskId }).catch(() => undefined)
    throw task && hasFailed(task) && task.statusMessage ? failureOf(task, error.message) : error
  }
}

/** 2026-07-28: the task's state holds its questions, and in the end its result. */
async function poll(exchange: Exchange, params: JsonObject): Promise<JsonObject> {
  const answered = new Set<string>()
  for (;;) {
    const task = await exchange.send('tasks/get', params)
    const { status, result, error, inputRequests, pollIntervalMs } = task
    if (hasFailed(task)) throw failureOf(task, isObject(error) ? error.message : undefined)
    if (status === 'completed' && isObject(result)) {
      const { resultType: _complete, ...sent } = result
      return sent
    }
    if (status !== 'working' && status !== 'input_required')
      throw new Error('its task ended without a result')
    const open = Object.entries(isObject(inputRequests) ? inputRequests : {}).filter(
      ([key]) => !answered.has(key),
    )
    if (open.length > 0) {
      for (const [key] of open) answered.add(key)
      const inputResponses = await exchange.answerAll(Object.fromEntries(open))
      await exchange.send('tasks/update', { ...params, inputResponses })
    }
    const pause = typeof pollIntervalMs === 'number' ? pollIntervalMs : POLL_MS.usual
    await sleep(Math.min(Math.max(pause, POLL_MS.least), POLL_MS.most), undefined, {
      signal: exchange.context.signal,
    })
  }
}

function hasFailed({ status }: JsonObject): boolean {
  return status === 'failed' || status === 'cancelled'
}

function failureOf({ status, statusMessage }: JsonObject, error: Json | undefined): Error {
  const reasons = new Set([statusMessage, error].filter(reason => typeof reason === 'string'))
  return new Error(
    [status === 'failed' ? 'its task failed' : 'its task was cancelled', ...reasons].join(': '),
  )
}
