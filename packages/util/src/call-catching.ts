let depth = 0

/**
 * What a host half's function throws is recorded on its package and goes no further, since the caller may be a stream
 * or a timer of Node's. A caller that will catch it says so by calling through this.
 */
export function callCatching<Value>(call: () => Value): Value {
  depth++
  try {
    return call()
  } finally {
    depth--
  }
}

export const isCallerCatching = (): boolean => depth > 0
