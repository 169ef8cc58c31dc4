import type { Plugin } from '@oda/protocol'
import { isObject } from '../objects.js'
import type { Callable } from '../realm/kit.js'
import type { Sandbox } from '../sandbox.js'
import { createCtx } from './ctx.js'
import { adoptCleanup } from './effects.js'
import type { Harness } from './harness.js'

/** Checks what the half returned. Runs under the bound. */
export function readPlugin(returned: unknown, sandbox: Sandbox, harness: Harness): Plugin {
  if (returned === undefined) throw sandbox.refusal('HALF_RETURNED_UNDEFINED', {})
  if (!isObject(returned)) throw sandbox.refusal('HALF_NOT_A_PLUGIN', {})
  const apply: unknown = typeof returned === 'function' ? returned : Reflect.get(returned, 'apply')
  if (typeof apply !== 'function') throw sandbox.refusal('HALF_NOT_A_PLUGIN', {})
  const inject = readInject(Reflect.get(returned, 'inject') ?? [], sandbox)
  return {
    inject,
    async apply(scope) {
      sandbox.keepOpenFor(scope)
      await sandbox.call(
        () => {
          const ctx = createCtx(sandbox, scope, inject, tool => harness.register(scope, tool))
          harness.attach(ctx, scope)
          return Reflect.apply(apply as Callable, returned, [ctx])
        },
        cleanup => adoptCleanup(sandbox, scope, cleanup),
        scope.signal,
      )
    },
  }
}

function readInject(declared: unknown, sandbox: Sandbox): string[] {
  if (!Array.isArray(declared)) throw sandbox.refusal('HALF_INJECT_INVALID', {})
  const names = [...new Set<unknown>(declared)]
  if (!names.every(name => typeof name === 'string') || names.includes('')) {
    throw sandbox.refusal('HALF_INJECT_INVALID', {})
  }
  // `ctx.tools` is always there, so nothing may wait for it.
  return names.filter(name => name !== 'tools')
}
