const watched = new WeakMap<AbortSignal, Set<() => void>>()

/** Listens until the returned function is called. Any number of calls may share a signal without Node's leak warning. */
export function onAbort(signal: AbortSignal, listener: () => void): () => void {
  const listeners = watched.get(signal) ?? watch(signal)
  listeners.add(listener)
  return () => listeners.delete(listener)
}

function watch(signal: AbortSignal): Set<() => void> {
  const listeners = new Set<() => void>()
  watched.set(signal, listeners)
  signal.addEventListener('abort', () => {
    for (const listener of listeners) listener()
  })
  return listeners
}
