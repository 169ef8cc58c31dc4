import { MAX_DEPTH, MAX_REPEATED, MAX_SIZE } from './limits.js'
import type { Json, JsonFault } from './lossless-json.js'
import { classOf, disguisedKind, isIntrinsic, prototypeOf } from './prototypes.js'
import { define, extraKeyOf, hasGetter, mayInheritItems } from './properties.js'
import { mayBeProxy } from './node-util.js'
import { isWithin, pathTo, type Place } from './place.js'
import { instanceReason, primitiveReason, reasons, symbolKeyReason } from './reasons.js'

/** Exactly what was checked, or the first fault. `shares` says that one part occurs twice in `data`. */
export type Snapshot = { readonly data: Json; readonly shares: boolean; readonly fault?: undefined } | Faulty
export type Faulty = { readonly fault: JsonFault }

/** Values in a part that is worth remembering. A smaller part is cheaper to walk again than to look up. */
const WORTH_REMEMBERING = 24

/** Ends a walk that makes no copy, at something that could change or be encoded otherwise than it was read. */
const NEEDS_COPY = /* @__PURE__ */ new Error('the value must be copied')

interface Remembered {
  readonly copy: object
  readonly size: number
  readonly height: number
}

/** Follows a walk that makes no copy, to use what has been checked before the rest is. */
export interface Follower {
  /** About how many characters of JSON lie between two calls of `reached`. */
  readonly stride: number
  /** All that comes before member number `index` of the object at `place` has been checked. `index` is never 0. */
  reached(place: Place, index: number): void
}

/** Checks and copies in one pass, so that a proxy has no second chance to answer differently. Never throws. */
export function snapshot(value: unknown): Snapshot {
  const walk = new Walk(true)
  try {
    return { data: walk.visit(value, undefined, 0) as Json, shares: walk.repeated > 0, fault: undefined }
  } catch {
    return { fault: walk.fault ?? { path: pathTo(walk.threwAt), reason: reasons.unreadable } }
  }
}

/**
 * For use at once. A value of this realm with no proxy in it runs no code when read, so it cannot change between the
 * check and the use, and stands as its own snapshot.
 */
export function briefSnapshot(value: unknown, follower?: Follower): Snapshot {
  const walk = new Walk(false, follower)
  try {
    return { data: walk.visit(value, undefined, 0) as Json, shares: walk.repeated > 0, fault: undefined }
  } catch {
    return walk.fault ? { fault: walk.fault } : snapshot(value)
  }
}

class Walk {
  /** Never used. With no instance alive, a full collection makes V8 drop their layout and all code compiled for it. */
  static readonly keptAlive = new Walk(false)

  /** The innermost object that was being read when something threw. */
  threwAt: Place | undefined = undefined
  fault: JsonFault | undefined = undefined
  repeated = 0
  /** Made when first needed, as making it would be much of the cost of a small value. */
  private remembered: Map<object, Remembered> | undefined = undefined
  /** A lower bound on the length of the JSON text so far. */
  private size = 0
  private visited = 0
  private deepest = 0

  private readonly copies: boolean
  private readonly follower: Follower | undefined
  /** The size past which the follower is next told. */
  private tellAt: number

  constructor(copies: boolean, follower?: Follower) {
    this.copies = copies
    this.follower = follower
    this.tellAt = follower?.stride ?? MAX_SIZE
  }

  /** What stands for `value`, which `parent` holds under `key`. */
  visit(value: unknown, parent: Place | undefined, key: string | number): unknown {
    if (typeof value === 'string') this.size += value.length + 3
    else if (typeof value === 'number' && Number.isFinite(value) && !Object.is(value, -0)) this.size += 2
    else if (typeof value === 'boolean' || value === null) this.size += 5
    else if (typeof value === 'object')
      return this.enter({ parent, key, value, depth: parent ? parent.depth + 1 : 0, names: undefined })
    else this.refuse(primitiveReason(value), parent, parent && key)
    if (this.size > MAX_SIZE) this.refuse(reasons.large, parent)
    return value
  }

  private enter(place: Place): object {
    if (isWithin(place.parent, place.value)) this.refuse(reasons.cycle, place)
    const known = this.remembered?.get(place.value)
    try {
      return known ? this.repeat(known, place) : this.read(place)
    } catch (error) {
      this.threwAt ??= place
      throw error
    }
  }

  private repeat(known: Remembered, place: Place): object {
    this.size += known.size
    this.repeated += known.size
    this.deepest = Math.max(this.deepest, place.depth + known.height)
    if (this.deepest > MAX_DEPTH) this.refuse(reasons.deep, place)
    if (this.repeated > MAX_REPEATED) this.refuse(reasons.repeated, place)
    if (this.size > MAX_SIZE) this.refuse(reasons.large, place)
    return known.copy
  }

  private read(place: Place): object {
    const { value, depth } = place
    if (depth >= MAX_DEPTH) this.refuse(reasons.deep, place)
    if (!this.copies && mayBeProxy(value)) throw NEEDS_COPY
    const { size, visited, deepest } = this
    this.size += 2
    this.deepest = depth + 1
    const copy = Array.isArray(value) ? this.readArray(value, place) : this.readObject(value, place)
    if (this.visited - visited >= WORTH_REMEMBERING) {
      this.remembered ??= new Map()
      this.remembered.set(value, { copy, size: this.size - size, height: this.deepest - depth })
    }
    if (deepest > this.deepest) this.deepest = deepest
    return copy
  }

  private readArray(array: readonly unknown[], place: Place): object {
    const prototype = prototypeOf(array)
    if (prototype !== Array.prototype)
      this.admit(place, prototype !== null && isIntrinsic(prototype, 'Array'))
    const { length } = array
    const copy: unknown[] | undefined = this.copies ? [] : undefined
    const start = this.size
    const gapsMayHide = this.copies || mayInheritItems(array)
    for (let index = 0; index < length; index++) {
      if (this.size > this.tellAt) this.tell(place, index, start)
      if (hasGetter(array, index)) this.refuse(reasons.accessor, place, index)
      const item = array[index]
      if ((gapsMayHide || item === undefined) && !Object.hasOwn(array, index))
        this.refuse(reasons.gap, place, index)
      const checked = this.visit(item, place, index)
      copy?.push(checked)
    }
    const extra = extraKeyOf(array, length)
    if (typeof extra === 'symbol') this.refuse(symbolKeyReason(extra), place)
    if (extra !== undefined) this.refuse(reasons.extra, place, extra)
    this.visited += length
    return copy ?? array
  }

  private readObject(object: object, place: Place): object {
    const prototype = prototypeOf(object)
    if (prototype !== Object.prototype)
      this.admit(place, prototype === null || isIntrinsic(prototype, 'Object'))
    const kind = disguisedKind(object)
    if (kind) this.refuse(instanceReason(kind), place)
    const symbol = Object.getOwnPropertySymbols(object)[0]
    if (symbol) this.refuse(symbolKeyReason(symbol), place)
    const names = Object.getOwnPropertyNames(object)
    const copy: Record<string, unknown> | undefined = this.copies ? {} : undefined
    const start = this.size
    place.names = names
    for (let index = 0; index < names.length; index++) {
      if (this.size > this.tellAt) this.tell(place, index, start)
      const name = names[index] as string
      const property = Object.getOwnPropertyDescriptor(object, name)
      if (!property?.enumerable) this.refuse(reasons.hidden, place, name)
      if (property.writable === undefined) this.refuse(reasons.accessor, place, name)
      this.size += name.length + 3
      const checked = this.visit(property.value, place, name)
      if (copy) define(copy, name, checked)
    }
    this.visited += names.length
    return copy ?? object
  }

  /** Not from inside a small object, such as a row, which is quicker to encode whole. It began at the size `start`. */
  private tell(place: Place, index: number, start: number): void {
    if (!this.follower || this.size - start <= this.follower.stride) return
    this.tellAt = this.size + this.follower.stride
    this.follower.reached(place, index)
  }

  /** For an object whose prototype is not this realm's plain one. Another realm's may have been given a `toJSON`. */
  private admit(place: Place, isPlain: boolean): void {
    if (!isPlain) this.refuse(instanceReason(classOf(place.value)), place)
    if (!this.copies) throw NEEDS_COPY
  }

  private refuse(reason: string, place: Place | undefined, key?: string | number): never {
    this.fault = { path: pathTo(place, key), reason }
    throw new Error(reason)
  }
}
