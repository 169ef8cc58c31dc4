import type { Json } from '@oda/lossless-json'
import type { FromChild } from '../wire/frames.js'
import type { Handlers } from '../wire/peer.js'
import { errorOfChild, type Line } from './line.js'
import type { Scopes } from './scopes.js'

type Names = 'log' | 'report' | 'fail' | 'defer' | 'handle' | 'on' | 'emit' | 'dispose'

/** The methods of a scope, apart from those for tools and services. */
export function scopeHandlers(line: Line, scopes: Scopes): Pick<Handlers<FromChild>, Names> {
  /** While an event of the child's is emitted: the listeners that it has reached. */
  let reached: number[] | undefined

  async function cleanUp(key: number): Promise<void> {
    try {
      await line.ask('run', { key })
    } catch (error) {
      // The package has the cause of its process's end on record already.
      if (!line.isClosed) throw error
    }
  }

  return {
    log: ({ scope, level, text }) => scopes.find(scope)?.log(level, text),
    report: ({ scope, error }) => scopes.find(scope)?.report(errorOfChild(error)),
    fail: ({ scope, error }) => scopes.find(scope)?.fail(errorOfChild(error)),
    defer: (at, { bytes }) => scopes.hold(at, bytes, scope => scope.defer(() => cleanUp(at.key), at.label)),
    handle: ({ method, ...at }, { bytes }) =>
      scopes.hold(at, bytes, scope =>
        scope.handle(method, async args => (await line.ask('run', { key: at.key, args })) ?? null),
      ),
    on: ({ event, ...at }, { bytes }) =>
      scopes.hold(at, bytes, scope =>
        scope.on(event, (...args) => {
          if (reached) reached.push(at.key)
          else line.tell('event', { key: at.key, args: args as Json[] })
        }),
      ),
    emit({ scope, event }) {
      const keys = (reached = [])
      try {
        scopes.find(scope)?.emit(event)
        return keys
      } finally {
        reached = undefined
      }
    },
    dispose: ({ key }) => scopes.release(key)?.(),
  }
}
