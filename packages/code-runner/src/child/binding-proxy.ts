import { inspect } from 'node:util'
import type { BindingPath } from '@oda/protocol'

const { parse } = JSON

interface Listing {
  callable: boolean
  readonly members: Map<string, Listing>
}

/** Makes the function that calls `path`. */
export type CallerOf = (path: BindingPath) => (args?: unknown) => Promise<unknown>

/** Looked up by `await` and `JSON.stringify` on any object, without meaning a tool. */
const probes = new Set(['then', 'toJSON'])

/**
 * One binding global. Any property leads to a function, because only the host knows the aliases and can suggest
 * a name. The listed paths decide what can be enumerated, and are parsed only when that is asked.
 */
export class BindingGlobal {
  readonly proxy: object
  readonly #callerOf: CallerOf
  #paths: string | Listing = '[]'

  constructor(callerOf: CallerOf) {
    this.#callerOf = callerOf
    this.proxy = this.#proxyAt([])
  }

  setPaths(json: string): void {
    this.#paths = json
  }

  #listingAt(path: BindingPath): Listing | undefined {
    if (typeof this.#paths === 'string') this.#paths = toListing(parse(this.#paths) as BindingPath[])
    return path.reduce<Listing | undefined>((listing, name) => listing?.members.get(name), this.#paths)
  }

  #proxyAt(path: BindingPath): object {
    const target: object = path.length === 0 ? {} : this.#callerOf(path)
    // `inspect` looks at the target of a proxy, past the traps.
    Object.defineProperty(target, inspect.custom, {
      value: () => outline(path.at(-1), this.#listingAt(path)),
      configurable: true,
    })
    const members = new Map<string, object>()
    const member = (name: string): object => {
      const known = members.get(name) ?? this.#proxyAt([...path, name])
      members.set(name, known)
      return known
    }
    const isListed = (name: string | symbol): name is string =>
      typeof name === 'string' && (this.#listingAt(path)?.members.has(name) ?? false)

    return new Proxy(target, {
      get: (_, name): unknown => {
        if (typeof name === 'symbol') return Reflect.get(target, name)
        const isTaken = name in target || probes.has(name)
        return isTaken && !isListed(name) ? Reflect.get(target, name) : member(name)
      },
      has: (_, name) => isListed(name),
      ownKeys: () => [...(this.#listingAt(path)?.members.keys() ?? [])],
      getOwnPropertyDescriptor: (_, name) =>
        isListed(name) ? { value: member(name), enumerable: true, configurable: true } : undefined,
      set: () => false,
      defineProperty: () => false,
      deleteProperty: () => false,
      preventExtensions: () => false,
    })
  }
}

function toListing(paths: readonly BindingPath[]): Listing {
  const root: Listing = { callable: false, members: new Map() }
  for (const path of paths) {
    let listing = root
    for (const name of path) {
      const next = listing.members.get(name) ?? { callable: false, members: new Map<string, Listing>() }
      listing.members.set(name, next)
      listing = next
    }
    listing.callable = true
  }
  return root
}

/** An ordinary object of the same shape, to print. */
function outline(name: string | undefined, listing: Listing | undefined): object {
  const isFunction = name !== undefined && (listing?.callable ?? true)
  const shape = isFunction ? Object.defineProperty(async () => {}, 'name', { value: name }) : {}
  for (const [key, member] of listing?.members ?? []) {
    Object.defineProperty(shape, key, { value: outline(key, member), enumerable: true })
  }
  return shape
}
