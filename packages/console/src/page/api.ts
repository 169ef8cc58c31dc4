import { messageOf } from '@oda/error-catalog'
import { useEffect, useRef, useState } from 'react'
import type { Input, Method, Output } from '../wire.js'
import { Connection } from './connection.js'

export { address } from './address.js'

export const connection = new Connection()

export function api<M extends Method>(
  method: M,
  input: Input<M>,
  signal: AbortSignal | null = null,
): Promise<Output<M>> {
  return connection.request(method, input, signal) as Promise<Output<M>>
}

export interface Query<T> {
  readonly data?: T | undefined
  readonly error?: string | undefined
  /** Whether the answer to the present input is still to come. */
  readonly isStale: boolean
}

const RETRY_MS = 1500

/**
 * Fetches when `input` or `revision` changes, and keeps the last answer meanwhile. One request is under way at a time,
 * so a busy run cannot pile them up. A failure is tried again, which is how details catch up after a lost connection.
 */
export function useQuery<M extends Method>(
  method: M,
  input: Input<M>,
  revision: unknown = 0,
): Query<Output<M>> {
  const [query, setQuery] = useState<{ data?: Output<M> | undefined; error?: string; key?: string }>({})
  const turn = useRef<Promise<void>>(Promise.resolve())
  const key = JSON.stringify(input)
  useEffect(() => {
    let wanted = true
    const load = (): void => {
      turn.current = turn.current.then(async () => {
        if (!wanted) return
        try {
          setQuery({ data: await api(method, JSON.parse(key) as Input<M>), key })
        } catch (error) {
          setQuery(({ data }) => ({ data, error: messageOf(error), key }))
          setTimeout(load, RETRY_MS)
        }
      })
    }
    load()
    return () => void (wanted = false)
  }, [method, key, revision])
  return { data: query.data, error: query.error, isStale: query.key !== key }
}

export interface Action {
  readonly busy: boolean
  readonly error: string | undefined
  readonly perform: (work: () => Promise<unknown>) => void
}

/** What a button does, with its progress and its failure. A press is ignored while the last one is at work. */
export function useAction(): Action {
  const [busy, setBusy] = useState(false)
  // State would come too late for a second press in the same tick.
  const working = useRef(false)
  const [error, setError] = useState<string>()
  const perform = (work: () => Promise<unknown>): void => {
    if (working.current) return
    working.current = true
    setBusy(true)
    setError(undefined)
    void new Promise(resolve => resolve(work()))
      .catch((failure: unknown) => setError(messageOf(failure)))
      .finally(() => {
        working.current = false
        setBusy(false)
      })
  }
  return { busy, error, perform }
}
