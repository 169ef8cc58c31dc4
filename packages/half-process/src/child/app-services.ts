import { Refusal } from '@oda/error-catalog'
import { Slots } from '@oda/util/internal'
import type { FromChild, Member } from '../wire/frames.js'
import type { Body } from '../wire/peer.js'
import { plainData } from '../wire/plain-data.js'
import type { Line } from './line.js'

type Place = Body<FromChild['member']>

/** The rest wait here, and not in the host. */
const CONCURRENT_CALLS = 64

const nameOf = ({ service, path }: Place): string => [service, ...path].join('.')

/** Stands in for the services that stay in the host: asynchronous methods, and copies of plain data. */
export class AppServices {
  readonly #line: Line
  readonly #slots = new Slots(CONCURRENT_CALLS)

  constructor(line: Line) {
    this.#line = line
  }

  standIn(place: Place, member: Member): unknown {
    if (member.kind === 'data') return this.#unchangeable(member.value, place)
    return member.kind === 'method' ? this.#method(place) : this.#namespace(place)
  }

  /** A wrong argument throws at once, so that a call which is not awaited fails where it was made. */
  #method(place: Place): (...args: unknown[]) => Promise<unknown> {
    return (...given) => {
      const args = given.map((value, index) => ({
        value: plainData(value, `argument ${index + 1} of ${nameOf(place)}`, this.#line.catalog),
      }))
      return this.#slots.run(undefined, () => this.#line.ask('invoke', { ...place, args }))
    }
  }

  #namespace(place: Place): object {
    const known = new Map<string, unknown>()
    const get = (name: string | symbol): unknown => {
      if (typeof name === 'symbol' || name in Object.prototype) return Reflect.get({}, name)
      if (known.has(name)) return known.get(name)
      const inner = { ...place, path: [...place.path, name] }
      const member = this.#line.askNow('member', inner)
      const standIn = this.standIn(inner, member)
      if (member.kind !== 'data') known.set(name, standIn)
      return standIn
    }
    const keys = (): string[] => this.#line.askNow('members', place)
    return new Proxy(
      {},
      {
        ...this.#refusingChanges(place),
        get: (_, name) => get(name),
        has: (_, name) => get(name) !== undefined,
        ownKeys: keys,
        getOwnPropertyDescriptor: (_, name) =>
          typeof name === 'string' && keys().includes(name)
            ? { get: () => get(name), enumerable: true, configurable: true }
            : undefined,
      },
    )
  }

  /** A change to a copy would not reach the app, and nothing would say so. */
  #unchangeable(value: unknown, place: Place): unknown {
    if (typeof value !== 'object' || value === null) return value
    for (const [name, part] of Object.entries(value))
      Reflect.set(value, name, this.#unchangeable(part, place))
    return new Proxy(value, this.#refusingChanges(place))
  }

  #refusingChanges(place: Place): ProxyHandler<object> {
    const refuse = (): never => {
      const facts = { subject: `a change to ${nameOf(place)}`, problem: 'the half has only a copy' }
      throw new Refusal(this.#line.catalog, 'HALVES_SERVICE_NOT_PLAIN', facts)
    }
    return { set: refuse, defineProperty: refuse, deleteProperty: refuse }
  }
}
