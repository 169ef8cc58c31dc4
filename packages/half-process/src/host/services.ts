import { type Catalog, Refusal } from '@oda/error-catalog'
import { groundOf } from '@oda/services/internal'
import { standInFor } from '@oda/util/internal'
import type { FromChild, Member } from '../wire/frames.js'
import type { Body, Handlers } from '../wire/peer.js'
import { plainData } from '../wire/plain-data.js'
import type { BuiltIns } from './built-ins.js'
import type { Line } from './line.js'
import type { Scopes } from './scopes.js'

type Names = 'provide' | 'service' | 'member' | 'members' | 'invoke'
type Place = Body<FromChild['member']>
type Method = (...args: unknown[]) => unknown

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null

/** An object that only groups methods, as `users` does in `db.users.find()`. */
function isNamespace(value: unknown, seen = new Set<unknown>()): boolean {
  if (!isObject(value) || seen.has(value)) return false
  const prototype: unknown = Object.getPrototypeOf(value)
  if (prototype !== null && prototype !== Object.prototype) return false
  seen.add(value)
  return Object.values(value).some(member => typeof member === 'function' || isNamespace(member, seen))
}

/** Finds the services that a half asks for, and carries its use of the app's own. */
export function serviceHandlers(
  line: Line,
  scopes: Scopes,
  builtIns: BuiltIns,
  catalog: Catalog,
): Pick<Handlers<FromChild>, Names> {
  const standIns = new WeakMap<object, number>()
  /** The registry keeps a withdrawn service for the cleanups that still need it, and does not say for how long. */
  const withdrawn = new FinalizationRegistry<number>(key => line.tell('forgetService', { key }))
  const nameOf = ({ service, path }: Place): string => [service, ...path].join('.')

  function reach(place: Place): { holder: unknown; value: unknown } {
    let found: { holder: unknown; value: unknown } = {
      holder: undefined,
      value: scopes.get(place.scope).service(place.service),
    }
    if (found.value === undefined) throw new Refusal(catalog, 'HALVES_SERVICE_GONE', { name: place.service })
    for (const name of place.path)
      found = { holder: found.value, value: Reflect.get(Object(found.value) as object, name) }
    return found
  }

  function describe(value: unknown, name: string): Member {
    if (typeof value === 'function') return { kind: 'method' }
    return isNamespace(value)
      ? { kind: 'namespace' }
      : { kind: 'data', value: plainData(value, name, catalog) }
  }

  return {
    provide: ({ service, members, ...at }, { bytes }) =>
      scopes.hold(at, bytes, scope => {
        const standIn = standInFor(members)
        standIns.set(standIn, at.key)
        withdrawn.register(standIn, at.key)
        return scope.provide(service, standIn)
      }),
    service({ scope, service: name }) {
      const service = scopes.find(scope)?.service(name)
      if (!isObject(service) || Array.isArray(service)) return describe(service, name)
      const key = standIns.get(service)
      if (key !== undefined) return { kind: 'provided', key }
      const ground = groundOf(service)
      if (!ground) return { kind: 'namespace' }
      return { kind: 'built-in', ground: builtIns.idOf(ground), settings: ground.settings }
    },
    member: place => describe(reach(place).value, nameOf(place)),
    members: place => Object.keys(reach(place).value as object),
    async invoke(place) {
      const { holder, value: method } = reach(place)
      const args = place.args.map(({ value }) => value)
      return plainData(
        await Reflect.apply(method as Method, holder, args),
        `the result of ${nameOf(place)}`,
        catalog,
      )
    },
  }
}
