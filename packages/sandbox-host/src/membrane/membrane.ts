import { types } from 'node:util'
import { messageOf } from '@oda/error-catalog'
import { define, isObject } from '../objects.js'
import { watchForLateRaise } from '../realm/interception.js'
import { INTRINSIC_NAMES, intrinsicsOf } from '../realm/intrinsics.js'
import type { Realm } from '../realm/realm.js'
import { claimPromises, claimReason } from '../realm/rejections.js'
import { copyBuiltIn, copyDetails, copyError, isPlainData } from './copies.js'
import { type Faults, intoHalf, intoHost } from './crossings.js'
import { type Crossing, createMirror } from './mirror.js'

const host = /* @__PURE__ */ intrinsicsOf(globalThis)

/**
 * Converts what passes between the host and one half, so that each sees only its own realm's classes, and the host
 * holds nothing through which it could run the half's code outside the bound. An object that crosses and comes back is
 * itself again. Converting a value of the half's may run its code, so that happens only inside `Realm.enter`.
 */
export class Membrane {
  readonly #inHalf = new WeakMap<object, object>()
  readonly #inHost = new WeakMap<object, object>()
  readonly #intoHalf: Crossing
  readonly #intoHost: Crossing
  /** The class of the host's promises for the half's, so that those derived from them are known as the half's too. */
  #HostPromise: PromiseConstructor | undefined
  #buffers: object | undefined

  constructor(
    private readonly realm: Realm,
    private readonly faults: Faults,
  ) {
    this.#intoHalf = intoHalf(this, realm)
    this.#intoHost = intoHost(this, realm, faults)
    for (const name of INTRINSIC_NAMES) {
      this.#pair(host[name], realm.intrinsics[name])
      this.#pair(host[name].prototype as object, realm.intrinsics[name].prototype as object)
    }
    this.#pair(globalThis, realm.global)
  }

  toHalf(value: unknown): unknown {
    if (!isObject(value)) return value
    const known = this.#inHalf.get(value)
    if (known) return known
    if (types.isPromise(value)) return this.#promiseToHalf(value)
    if (isHostError(value)) return this.#errorToHalf(value)
    const copy = copyBuiltIn(value, this.realm.intrinsics)
    if (!copy) return this.#pair(value, createMirror(value, this.#intoHalf))
    // Halves call `chunk.toString('utf8')` on what a stream gives them.
    return Buffer.isBuffer(value) ? Object.setPrototypeOf(copy, this.#bufferPrototype()) : copy
  }

  /** Plain data is copied, so that a service can keep it or send it to a thread. Anything else stays live. */
  toHost(value: unknown, copies?: Map<object, object>): unknown {
    if (!isObject(value) || this.#inHost.has(value) || !isPlainData(value, this.realm.intrinsics)) {
      return this.toHostLive(value)
    }
    const seen = copies ?? new Map<object, object>()
    const known = seen.get(value)
    if (known) return known
    const copy = Array.isArray(value) ? Object.assign([], { length: value.length }) : {}
    seen.set(value, copy)
    for (const [key, member] of Object.entries(value)) define(copy, key, this.toHost(member, seen))
    return copy
  }

  toHostLive(value: unknown): unknown {
    if (!isObject(value)) return value
    const known = this.#inHost.get(value)
    if (known) return known
    if (types.isPromise(value)) return this.#promiseToHost(value)
    if (types.isNativeError(value)) return this.#errorToHost(value)
    if (types.isUint8Array(value) && Object.getPrototypeOf(value) === this.#buffers) {
      return Buffer.from(value.buffer, value.byteOffset, value.byteLength)
    }
    const copy = copyBuiltIn(value, host)
    if (copy) return copy
    const mirror = createMirror(value, this.#intoHost)
    this.#pair(mirror, value)
    return mirror
  }

  /** Whatever was thrown in the half, as an error that the host can read freely. Never throws. */
  toError(thrown: unknown): Error {
    try {
      if (isHostError(thrown)) return thrown
      if (!types.isNativeError(thrown)) return new Error(messageOf(thrown))
      const error = this.toHostLive(thrown) as Error
      // The half may have added context to an error that it caught.
      return error.message === thrown.message ? error : this.#errorToHost(thrown)
    } catch {
      return new Error(messageOf(thrown))
    }
  }

  /** A thrown value for host code that called the half. If that code leaves it unhandled, it is still the half's. */
  thrownToHost(thrown: unknown): unknown {
    const error = this.toError(thrown)
    claimReason(error, this.faults.report)
    watchForLateRaise(error)
    return error
  }

  #pair<InHalf extends object>(inHost: object, inHalf: InHalf): InHalf {
    this.#inHalf.set(inHost, inHalf)
    this.#inHost.set(inHalf, inHost)
    return inHalf
  }

  #promiseToHalf(promise: Promise<unknown>): object {
    const resume = this.realm.continuation()
    const mirrored = new this.realm.intrinsics.Promise((resolve, reject) => {
      promise.then(
        value => resume(() => resolve(this.toHalf(value))),
        (reason: unknown) => resume(() => reject(this.toHalf(reason))),
      )
    })
    return this.#pair(promise, mirrored)
  }

  #promiseToHost(promise: Promise<unknown>): object {
    if (!this.#HostPromise) {
      this.#HostPromise = class<Value> extends Promise<Value> {}
      claimPromises(this.#HostPromise.prototype, this.faults.report)
    }
    const mirrored = new this.#HostPromise((resolve, reject) => {
      const fail = (reason: unknown): void => reject(this.thrownToHost(reason))
      const succeed = (value: unknown): void => {
        try {
          resolve(this.toHost(value))
        } catch (thrown) {
          fail(thrown)
        }
      }
      const release = this.faults.whenEnded(fail)
      const released = (settle: (value: unknown) => void) => (value: unknown) => {
        settle(value)
        release()
      }
      this.realm.kit.settle(promise, released(succeed), released(fail))
    })
    this.#pair<object>(mirrored, promise)
    return mirrored
  }

  #errorToHalf(error: Error): Error {
    const copy = this.#pair(error, copyError(error, this.realm.intrinsics))
    copyDetails(error, copy, value => this.toHalf(value))
    return Object.setPrototypeOf(copy, this.toHalf(Object.getPrototypeOf(error)) as object) as Error
  }

  #errorToHost(error: Error): Error {
    const copy = copyError(error, host)
    this.#pair(copy, error)
    copyDetails(error, copy, value => this.toHost(value))
    return copy
  }

  /** The realm's `Uint8Array`, with the methods that `Buffer` adds. */
  #bufferPrototype(): object {
    if (this.#buffers) return this.#buffers
    this.#buffers = Object.create(this.realm.intrinsics.Uint8Array.prototype) as object
    for (const [key, { value }] of Object.entries(Object.getOwnPropertyDescriptors(Buffer.prototype))) {
      if (typeof value === 'function' && key !== 'constructor')
        define(this.#buffers, key, this.toHalf(value), false)
    }
    return this.#buffers
  }
}

/** The prototype of an error class is an `instanceof Error` too, but is not an error. */
function isHostError(value: unknown): value is Error {
  return !types.isProxy(value) && value instanceof Error && !Object.hasOwn(value, 'constructor')
}
