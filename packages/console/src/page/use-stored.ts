import { useState } from 'react'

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
