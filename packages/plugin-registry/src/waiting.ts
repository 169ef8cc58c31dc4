export function ignore(): void {}

/** Lets timers and I/O run, so that packages which keep waking each other cannot freeze the host. */
export function nextTurn(): Promise<void> {
  return new Promise(resolve => setImmediate(resolve))
}
