import { useEffect, useState } from 'react'
import { useSurroundings } from './surroundings.js'

/** The time, kept current while `ticking`. It stands still while Oda is away, since the work may have ended. */
export function useNow(ticking: boolean, everyMs = 200): number {
  const { live, lostAt } = useSurroundings()
  const [, setTicks] = useState(0)
  useEffect(() => {
    const timer = ticking && live ? setInterval(() => setTicks(ticks => ticks + 1), everyMs) : undefined
    return () => clearInterval(timer)
  }, [ticking, live, everyMs])
  return lostAt ?? Date.now()
}
