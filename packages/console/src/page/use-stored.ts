import { useState } from 'react'
import type { ZodType } from 'zod'

/** State that outlasts a reload, where the browser allows it. */
export function useStored(key: string, initial: string): [string, (value: string) => void] {
  const [value, setValue] = useState(() => attempt(() => localStorage.getItem(`oda.${key}`)) ?? initial)
  const store = (next: string): void => {
    setValue(next)
    attempt(() => localStorage.setItem(`oda.${key}`, next))
  }
  return [value, store]
}

/** Storage may be switched off or full. */
function attempt<T>(work: () => T): T | undefined {
  try {
    return work()
  } catch {
    return undefined
  }
}

/** What this tab kept under `key`. It outlasts a reload, and no other tab changes it. */
export function readInTab<T>(key: string, schema: ZodType<T>): T | undefined {
  return attempt(() => schema.parse(JSON.parse(sessionStorage.getItem(`oda.${key}`) ?? '')))
}

export function keepInTab(key: string, value: unknown): void {
  attempt(() => {
    // If the new value does not fit, the old one must not come back.
    sessionStorage.removeItem(`oda.${key}`)
    sessionStorage.setItem(`oda.${key}`, JSON.stringify(value))
  })
}

/** State of this tab that outlasts a reload. */
export function useTabState<T>(key: string, schema: ZodType<T>): [T | undefined, (value: T) => void] {
  const [value, setValue] = useState(() => readInTab(key, schema))
  const keep = (next: T): void => {
    setValue(next)
    keepInTab(key, next)
  }
  return [value, keep]
}
