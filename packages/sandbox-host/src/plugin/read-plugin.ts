import type { Plugin } from '@oda/protocol'
import { isObject } from '../objects.js'
import type { Callable } from '../realm/kit.js'
import type { RunningHalf } from '../running-half.js'
import { createCtx } from './ctx.js'
import { adoptCleanup } from './effects.js'
import type { Harness } from './harness.js'

/** Checks what the half returned. Runs under the bound. */
export function readPlugin(returned: unknown, half: RunningHalf, harness: Harness): Plugin {
  if (returned === undefined) throw half.refusal('HALF_RETURNED_UNDEFINED', {})
  if (!isObject(returned)) throw half.refusal('HALF_NOT_A_PLUGIN', {})
  const apply: unknown = typeof returned === 'function' ? returned : Reflect.get(returned, 'apply')
  if (typeof apply !== 'function') throw half.refusal('HALF_NOT_A_PLUGIN', {})
  const inject = readInject(Reflect.get(returned, 'inject') ?? [], half)
  return {
    inject,
    async apply(scope) {
      half.keepOpenFor(scope)
      await half.calls.outside(() =>
        half.call(
          () => {
            const ctx = createCtx(half, scope, inject, tool => harness.register(scope, tool))
            harness.attach(ctx, scope)
            return Reflect.apply(apply as Callable, returned, [ctx])
          },
          cleanup => adoptCleanup(half, scope, cleanup),
          scope.signal,
        ),
      )
    },
  }
}

function readInject(declared: unknown, half: RunningHalf): string[] {
  if (!Array.isArray(declared)) throw half.refusal('HALF_INJECT_INVALID', {})
  const names = [...new Set<unknown>(declared)]
  if (!names.every(name => typeof name === 'string') || names.includes('')) {
    throw half.refusal('HALF_INJECT_INVALID', {})
  }
  // `ctx.tools` is always there, so nothing may wait for it.
  return names.filter(name => name !== 'tools')
}
