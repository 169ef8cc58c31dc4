import type { Input } from '../../wire.js'
import { api } from '../api.js'

interface Waiting {
  readonly resolve: (value: unknown) => void
  readonly reject: (error: unknown) => void
  isBegun: boolean
}

const pageId = crypto.randomUUID()
const waiting = new Map<number, Waiting>()
let count = 0
let isCollecting = false

const begun = (): [number, Waiting][] => [...waiting].filter(([, call]) => call.isBegun)

function take(id: number): Waiting | undefined {
  const call = waiting.get(id)
  waiting.delete(id)
  return call
}

async function collect(): Promise<void> {
  if (isCollecting) return
  isCollecting = true
  for (let asked = begun(); asked.length > 0; asked = begun()) {
    try {
      const answers = await api('collectAnswers', { pageId })
      if (answers.length === 0) throw new Error('The answer was lost while the page was away.')
      for (const { id, value, error } of answers) {
        if (error === undefined) take(id)?.resolve(value)
        else take(id)?.reject(new Error(error))
      }
    } catch (error) {
      for (const [id] of asked) take(id)?.reject(error)
    }
  }
  isCollecting = false
}

/** Resolves once the host half has the call. While it works on the `answer`, the call holds no connection. */
export async function beginCall(
  call: Input<'callHandler'>,
  signal: AbortSignal,
): Promise<{ answer: Promise<unknown> }> {
  const id = ++count
  const answer = new Promise((resolve, reject) => waiting.set(id, { resolve, reject, isBegun: false }))
  answer.catch(() => {})
  try {
    await api('beginCall', { ...call, pageId, id }, signal)
    const sent = waiting.get(id)
    if (sent) sent.isBegun = true
    void collect()
  } catch (error) {
    take(id)?.reject(error)
  }
  return { answer }
}
