import { messageOf } from '@oda/error-catalog'
import { useEffect, useRef, useState } from 'react'
import type { Input, Method, Output } from '../wire.js'

const token = new URLSearchParams(location.search).get('token') ?? ''

/** An address on the console's server, for what cannot carry a header. */
export function address(path: string, query: Record<string, string> = {}): string {
  return `${path}?${new URLSearchParams({ ...query, token }).toString()}`
}

export async function api<M extends Method>(
  method: M,
  input: Input<M>,
  signal: AbortSignal | null = null,
): Promise<Output<M>> {
  const request = {
    method: 'POST',
    headers: { authorization: `Bearer ${token}` },
    body: JSON.stringify(input),
    signal,
  }
  const response = await fetch(`/api/${method}`, request).catch(() => {
    throw new Error('Oda cannot be reached.')
  })
  if (response.ok) return (await response.json()) as Output<M>
  throw new Error(
    response.status === 400 ? ((await response.json()) as { error: string }).error : await response.text(),
  )
}

export interface Query<T> {
  readonly data?: T | undefined
  readonly error?: string | undefined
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
  const [query, setQuery] = useState<Query<Output<M>>>({})
  const turn = useRef<Promise<void>>(Promise.resolve())
  const key = JSON.stringify(input)
  useEffect(() => {
    let wanted = true
    const load = (): void => {
      turn.current = turn.current.then(async () => {
        if (!wanted) return
        try {
          setQuery({ data: await api(method, JSON.parse(key) as Input<M>) })
        } catch (error) {
          setQuery(({ data }) => ({ data, error: messageOf(error) }))
          setTimeout(load, RETRY_MS)
        }
      })
    }
    load()
    return () => void (wanted = false)
  }, [method, key, revision])
  return query
}

export interface Action {
  readonly busy: boolean
  readonly error: string | undefined
  readonly perform: (work: () => Promise<unknown>) => void
}

/** What a button does, with its progress and its failure. */
export function useAction(): Action {
  const [pending, setPending] = useState(0)
  const [error, setError] = useState<string>()
  const perform = (work: () => Promise<unknown>): void => {
    setPending(count => count + 1)
    setError(undefined)
    void work()
      .catch((failure: unknown) => setError(messageOf(failure)))
      .finally(() => setPending(count => count - 1))
  }
  return { busy: pending > 0, error, perform }
}
