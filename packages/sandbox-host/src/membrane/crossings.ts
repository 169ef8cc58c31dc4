import { types } from 'node:util'
import { isCallerCatching } from '@oda/util/internal'
import type { Realm } from '../realm/realm.js'
import { haltIfOverdue, isEntered } from '../realm/stretches.js'
import type { Crossing } from './mirror.js'

export interface Faults {
  /** Records an error that nobody is there to catch. */
  readonly report: (error: unknown) => void
  /** Why the half does not answer. */
  ended(): Error
  /** Calls `reject` if the half is aborted or closed before the returned function is called. */
  whenEnded(reject: (error: unknown) => void): () => void
}

interface Converter {
  toHalf(value: unknown): unknown
  toHost(value: unknown): unknown
  toHostLive(value: unknown): unknown
  thrownToHost(thrown: unknown): unknown
}

/** How the half uses the host's objects. */
export function intoHalf(converter: Converter, realm: Realm): Crossing {
  const toHalf = (value: unknown): unknown => converter.toHalf(value)
  return {
    over: toHalf,
    overLive: toHalf,
    back: value => converter.toHost(value),
    backLive: value => converter.toHostLive(value),
    guard(operation) {
      haltIfOverdue()
      try {
        return operation()
      } catch (thrown) {
        throw thrown instanceof realm.intrinsics.Object ? thrown : toHalf(thrown)
      }
    },
    blankFunction: () => realm.kit.blank(),
    // The realm's own `map`, `sort` and `call` give the realm's own results, and their callbacks need not cross.
    standIn(original, key) {
      const kind = Array.isArray(original) ? 'Array' : typeof original === 'function' ? 'Function' : 'Object'
      const method: unknown = Object.getOwnPropertyDescriptor(globalThis[kind].prototype, key)?.value
      if (typeof method !== 'function' || Reflect.get(original, key) !== method) return undefined
      return Reflect.get(realm.intrinsics[kind].prototype as object, key) as unknown
    },
    // Classes such as URL are shared with the whole process, and a half's patch to one must stay in its sandbox.
    keepsWrites: original =>
      typeof original === 'function' || (!types.isProxy(original) && Object.hasOwn(original, 'constructor')),
  }
}

/** How the host, and through it another half, uses the half's objects. */
export function intoHost(converter: Converter, realm: Realm, faults: Faults): Crossing {
  const toHalf = (value: unknown): unknown => converter.toHalf(value)
  return {
    over: value => converter.toHost(value),
    overLive: value => converter.toHostLive(value),
    back: toHalf,
    backLive: toHalf,
    guard(operation) {
      // With no half on the stack the caller may be a timer or a stream, where a throw would end the process.
      const canThrow = isEntered() || isCallerCatching()
      const reachable = realm.state === 'running' || isEntered(realm)
      const outcome = !reachable
        ? undefined
        : realm.enter(() => {
            try {
              return operation()
            } catch (thrown) {
              throw converter.thrownToHost(thrown)
            }
          })
      if (outcome && 'value' in outcome) return outcome.value
      if (canThrow) throw outcome ? outcome.thrown : converter.thrownToHost(faults.ended())
      if (outcome) faults.report(outcome.thrown)
      return undefined
    },
    blankFunction: () => function () {}.bind(undefined),
    // An emitter calls `listener.apply`, which must work even after the half has stopped.
    standIn: (original, key) =>
      typeof original === 'function' && (key === 'apply' || key === 'call' || key === 'bind')
        ? (Reflect.get(Function.prototype, key) as unknown)
        : undefined,
    keepsWrites: () => false,
  }
}
