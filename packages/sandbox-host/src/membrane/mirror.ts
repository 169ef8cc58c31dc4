import { inspect, type InspectOptions } from 'node:util'
import type { Callable } from '../realm/kit.js'

/** One direction of the membrane: from where an original lives to where its mirror is used. */
export interface Crossing {
  /** Carries a result over to the mirror's side. */
  over(value: unknown): unknown
  /** Carries a property over, so that changes to it reach the original. */
  overLive(value: unknown): unknown
  back(value: unknown): unknown
  backLive(value: unknown): unknown
  /** Runs an operation on an original. If that is not possible, and throwing is not safe, there is no result. */
  guard<Value>(operation: () => Value): Value | undefined
  /** An empty function of the mirror's realm. */
  blankFunction(): object
  /** A built-in method of the mirror's side that can stand in for `original[key]`. */
  standIn(original: object, key: PropertyKey): unknown
  /** Whether writes stay on the mirror. */
  keepsWrites(original: object): boolean
}

const handlers = new WeakMap<object, Mirror>()

/** `util.inspect` looks past a proxy at its target, and finds this there. */
const inspectable = {
  [inspect.custom](this: object, depth: number, options: InspectOptions): string {
    return handlers.get(this)?.describe({ ...options, depth }) ?? '[Object]'
  },
}

/** A live view of `original` for the other side. */
export function createMirror(original: object, crossing: Crossing): object {
  const handler = new Mirror(original, crossing)
  const mirror = new Proxy(shadowOf(original, crossing), handler)
  handler.self = mirror
  handlers.set(mirror, handler)
  return mirror
}

/** The proxy's target. Not the original, whose fixed properties a proxy would have to report unconverted. */
function shadowOf(original: object, crossing: Crossing): object {
  if (Array.isArray(original)) return Object.setPrototypeOf([], inspectable) as object
  if (typeof original !== 'function') return Object.create(inspectable) as object
  const shadow = crossing.blankFunction()
  Reflect.deleteProperty(shadow, 'name')
  Reflect.deleteProperty(shadow, 'length')
  return Object.setPrototypeOf(shadow, inspectable) as object
}

/** Properties on the shadow hide the original's. Freezing a mirror moves them all there, and leaves the original alone. */
class Mirror implements ProxyHandler<object> {
  self: object | undefined

  constructor(
    private readonly original: object,
    private readonly crossing: Crossing,
  ) {}

  describe(options: InspectOptions): string | undefined {
    return this.#read(original => inspect(original, options))
  }

  get(shadow: object, key: string | symbol, receiver: unknown): unknown {
    if (holds(shadow, key)) return Reflect.get(shadow, key, receiver)
    const { original, crossing } = this
    const value =
      crossing.standIn(original, key) ??
      this.#read(() => crossing.overLive(Reflect.get(original, key, crossing.backLive(receiver))))
    return value === undefined && key === 'length' ? Reflect.get(shadow, key) : value
  }

  set(shadow: object, key: string | symbol, value: unknown, receiver: unknown): boolean {
    const { original, crossing } = this
    if (receiver === this.self && this.#writesLocally(shadow, key)) return Reflect.set(shadow, key, value)
    return this.#write(() => Reflect.set(original, key, crossing.back(value), crossing.backLive(receiver)))
  }

  has(shadow: object, key: string | symbol): boolean {
    return Object.hasOwn(shadow, key) || (this.#read(original => key in original) ?? false)
  }

  deleteProperty(shadow: object, key: string | symbol): boolean {
    if (this.#writesLocally(shadow, key)) return Reflect.deleteProperty(shadow, key)
    return this.#write(original => Reflect.deleteProperty(original, key))
  }

  defineProperty(shadow: object, key: string | symbol, property: PropertyDescriptor): boolean {
    if (this.#writesLocally(shadow, key) || property.configurable === false) {
      return Reflect.defineProperty(shadow, key, property)
    }
    const converted = (): PropertyDescriptor => convert(property, value => this.crossing.back(value))
    return this.#write(original => Reflect.defineProperty(original, key, converted()))
  }

  getOwnPropertyDescriptor(shadow: object, key: string | symbol): PropertyDescriptor | undefined {
    const own = Reflect.getOwnPropertyDescriptor(shadow, key)
    if (holds(shadow, key) || !Object.isExtensible(shadow)) return own
    const found = this.#read(original => {
      const property = Reflect.getOwnPropertyDescriptor(original, key)
      return property && convert(property, value => this.crossing.overLive(value))
    })
    // The only property that the shadow has without holding it is an array's length, which is never configurable.
    return own ? { ...own, ...found, writable: true } : found && { ...found, configurable: true }
  }

  ownKeys(shadow: object): (string | symbol)[] {
    const own = Reflect.ownKeys(shadow)
    if (!Object.isExtensible(shadow)) return own
    const keys = this.#read(Reflect.ownKeys) ?? []
    return own.length === 0 ? keys : [...new Set([...keys, ...own])]
  }

  getPrototypeOf(shadow: object): object | null {
    if (!Object.isExtensible(shadow)) return Reflect.getPrototypeOf(shadow)
    return this.#read(original => this.crossing.overLive(Reflect.getPrototypeOf(original)) as object) ?? null
  }

  setPrototypeOf(): boolean {
    return false
  }

  preventExtensions(shadow: object): boolean {
    for (const key of this.ownKeys(shadow)) {
      Reflect.defineProperty(shadow, key, this.getOwnPropertyDescriptor(shadow, key) ?? {})
    }
    Reflect.setPrototypeOf(shadow, this.getPrototypeOf(shadow))
    return Reflect.preventExtensions(shadow)
  }

  apply(_shadow: object, self: unknown, args: unknown[]): unknown {
    const { crossing } = this
    return this.#read(original =>
      crossing.over(Reflect.apply(original as Callable, crossing.backLive(self), this.#back(args))),
    )
  }

  construct(_shadow: object, args: unknown[], target: unknown): object {
    const { crossing } = this
    const made = this.#read(original =>
      crossing.overLive(
        Reflect.construct(original as Callable, this.#back(args), crossing.backLive(target) as Callable),
      ),
    )
    return made ?? {}
  }

  #back(args: unknown[]): unknown[] {
    return Array.from({ length: args.length }, (_, index) => this.crossing.back(args[index]))
  }

  #writesLocally(shadow: object, key: string | symbol): boolean {
    return holds(shadow, key) || !Object.isExtensible(shadow) || this.crossing.keepsWrites(this.original)
  }

  #read<Value>(operation: (original: object) => Value): Value | undefined {
    return this.crossing.guard(() => operation(this.original))
  }

  /** A write that cannot be made is dropped: to refuse it would throw in the host's strict code. */
  #write(operation: (original: object) => boolean): boolean {
    return this.#read(operation) ?? true
  }
}

function holds(shadow: object, key: string | symbol): boolean {
  if (key === 'length' && Array.isArray(shadow)) return !Object.isExtensible(shadow)
  return Object.hasOwn(shadow, key)
}

function convert(property: PropertyDescriptor, carry: (value: unknown) => unknown): PropertyDescriptor {
  const converted: Record<string, unknown> = { ...property }
  for (const part of ['value', 'get', 'set']) if (part in converted) converted[part] = carry(converted[part])
  return converted
}
