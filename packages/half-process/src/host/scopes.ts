import { type Catalog, Refusal } from '@oda/error-catalog'
import type { Disposer, HalfScope, PluginScope } from '@oda/protocol'
import { onAbort } from '@oda/util/internal'
import { errorToWire } from '../wire/errors.js'
import type { Line } from './line.js'

/** What the host holds for the halves of one chat is bounded, so that none can make it grow. */
const MOST_HELD = 10_000
const MOST_HELD_MIB = 4

interface Held {
  readonly dispose: Disposer
  readonly bytes: number
  readonly keys: Set<number>
}

/** The scopes that a child knows by number, and what it has added to them. */
export class Scopes {
  readonly #line: Line
  readonly #catalog: Catalog
  readonly #open = new Map<number, { readonly scope: HalfScope; readonly keys: Set<number> }>()
  readonly #held = new Map<number, Held>()
  #heldBytes = 0

  constructor(line: Line, catalog: Catalog) {
    this.#line = line
    this.#catalog = catalog
  }

  open(scope: HalfScope): number {
    const id = this.#line.nextId()
    const keys = new Set<number>()
    scope.defer(() => {
      this.#open.delete(id)
      for (const key of keys) this.release(key)
      this.#line.tell('ended', { scope: id })
    })
    this.#open.set(id, { scope, keys })
    onAbort(scope.signal, () =>
      this.#line.tell('abort', { scope: id, reason: errorToWire(scope.signal.reason) }),
    )
    return id
  }

  /** Nothing once it has ended. The child asks a half's own scope only for what that has. */
  find(id: number): PluginScope | undefined {
    return this.#open.get(id)?.scope as PluginScope | undefined
  }

  get(id: number): PluginScope {
    const scope = this.find(id)
    if (!scope) throw new Refusal(this.#catalog, 'PACKAGE_SCOPE_ENDED', { what: 'anything' })
    return scope
  }

  /** Keeps the disposer of what `add` adds to a scope, until it is released or the scope ends. */
  hold(at: { scope: number; key: number }, bytes: number, add: (scope: PluginScope) => Disposer): void {
    const refuse = (limit: string, what: string): never => {
      throw new Refusal(this.#catalog, 'HALVES_HOLD_TOO_MUCH', { limit, what })
    }
    if (this.#held.size >= MOST_HELD)
      refuse(String(MOST_HELD), 'tools, handlers, listeners, services and cleanups')
    if (this.#heldBytes + bytes > MOST_HELD_MIB * 1024 * 1024)
      refuse(`${MOST_HELD_MIB} MiB`, 'of names, descriptions and schemas')
    const dispose = add(this.get(at.scope))
    const keys = this.#open.get(at.scope)?.keys ?? new Set()
    this.#held.set(at.key, { dispose, bytes, keys: keys.add(at.key) })
    this.#heldBytes += bytes
  }

  /** Gives the disposer, which it has not called. */
  release(key: number): Disposer | undefined {
    const held = this.#held.get(key)
    this.#held.delete(key)
    this.#heldBytes -= held?.bytes ?? 0
    held?.keys.delete(key)
    return held?.dispose
  }
}
