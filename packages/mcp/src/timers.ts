/** The most that a timer holds, about 24 days. */
export const LONGEST_TIMER_MS = 2 ** 31 - 1

/** Whether `event` settled within `ms`. Leaves no timer behind. */
export function within(ms: number, event: Promise<unknown>): Promise<boolean> {
  return new Promise(resolve => {
    // On a busy host the timer can fire while the awaited input is still unread; one more turn reads it.
    const timer = setTimeout(() => setImmediate(resolve, false), ms)
    const happened = (): void => {
      clearTimeout(timer)
      resolve(true)
    }
    event.then(happened, happened)
  })
}
