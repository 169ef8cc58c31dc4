import { types } from 'node:util'
import { copyBuiltIn, copyError } from '../membrane/copies.js'
import { define, isObject } from '../objects.js'
import type { RunningHalf } from '../running-half.js'

/** Node's `structuredClone` would answer in the host's realm, and refuses the proxies that stand for services' results. */
export function cloneInRealm(root: unknown, { realm: { intrinsics } }: RunningHalf): unknown {
  const seen = new Map<object, object>()
  const remember = <Copy extends object>(value: object, copy: Copy): Copy => {
    seen.set(value, copy)
    return copy
  }
  const clone = (value: unknown): unknown => {
    // Node's own function raises the standard error for what cannot be cloned.
    if (!isObject(value) || typeof value === 'function' || types.isPromise(value))
      return structuredClone(value)
    const whole = seen.get(value) ?? copyBuiltIn(value, intrinsics)
    if (whole) return remember(value, whole)
    if (types.isNativeError(value)) return remember(value, copyError(value, intrinsics))
    if (value instanceof intrinsics.Map) {
      const map = remember(value, new intrinsics.Map())
      for (const [key, member] of value) map.set(clone(key), clone(member))
      return map
    }
    if (value instanceof intrinsics.Set) {
      const set = remember(value, new intrinsics.Set())
      for (const member of value) set.add(clone(member))
      return set
    }
    const copy = remember(
      value,
      Array.isArray(value) ? new intrinsics.Array(value.length) : new intrinsics.Object(),
    )
    for (const [key, member] of Object.entries(value)) define(copy, key, clone(member))
    return copy
  }
  return clone(root)
}
