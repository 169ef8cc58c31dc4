import { useEffect, useState } from 'react'

/** The time, kept current while `ticking`. */
export function useNow(ticking: boolean): number {
  const [, setTicks] = useState(0)
  useEffect(() => {
    const timer = ticking ? setInterval(() => setTicks(ticks => ticks + 1), 200) : undefined
    return () => clearInterval(timer)
  }, [ticking])
  return Date.now()
}
