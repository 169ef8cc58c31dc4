import { nodeCrypto } from '@oda/util/internal'
import type { Callable } from '../realm/kit.js'
import type { RunningHalf } from '../running-half.js'
import { cloneInRealm } from './structured-clone.js'

/** The parts of the web platform that reach nothing outside the half. */
export function webPlatform(half: RunningHalf): Record<string, unknown> {
  const { membrane, realm } = half
  const classes = {
    TextEncoder,
    TextDecoder,
    URL,
    URLSearchParams,
    AbortController,
    AbortSignal,
    DOMException,
  }
  const functions = half.exposeAll({
    btoa: text => encodeBase64(String(text)),
    atob: text => atob(String(text)),
    structuredClone: value => cloneInRealm(value, half),
    queueMicrotask: callback => void realm.intrinsics.Promise.resolve().then(asTask(half, callback)),
  })
  const crypto = half.exposeAll({
    randomUUID: () => nodeCrypto().randomUUID(),
    getRandomValues: array => nodeCrypto().getRandomValues(array as Uint8Array),
  })
  const clock = Object.assign(half.exposeAll({ now: () => performance.now() }), {
    timeOrigin: performance.timeOrigin,
  })
  return {
    ...Object.fromEntries(Object.entries(classes).map(([name, made]) => [name, membrane.toHalf(made)])),
    ...functions,
    crypto,
    performance: clock,
    FinalizationRegistry: boundedFinalizationRegistry(half),
  }
}

/** As the web standard does, except that text beyond Latin-1, which it rejects, is encoded as UTF-8. */
function encodeBase64(text: string): string {
  return Buffer.from(text, /[\u0100-\uffff]/.test(text) ? 'utf8' : 'latin1').toString('base64')
}

function asTask(half: RunningHalf, callback: unknown): () => unknown {
  if (typeof callback === 'function') return half.expose('task', () => (callback as Callable)())
  throw half.refusal('HALF_ARGUMENT_INVALID', { call: 'queueMicrotask(fn)', needs: 'a function' })
}

/** The engine calls a finalizer from the event loop, where nothing would bound it. */
function boundedFinalizationRegistry({ realm }: RunningHalf): object {
  const Registry = realm.global.FinalizationRegistry as FinalizationRegistryConstructor
  const bounded = new Proxy(Registry, {
    construct(target, [finalize]: unknown[], newTarget): object {
      if (typeof finalize !== 'function') return Reflect.construct(target, [finalize], newTarget) as object
      const later = (held: unknown): void => {
        const run = realm.kit.wrap('finalize', () => (finalize as Callable)(held))
        realm.enter(() => realm.intrinsics.Promise.resolve().then(run))
      }
      return Reflect.construct(target, [later], newTarget) as object
    },
  })
  Registry.prototype.constructor = bounded
  return bounded
}
