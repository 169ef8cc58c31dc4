import { runInNewContext } from 'node:vm'

interface LossyValue {
  readonly name: string
  readonly make: () => unknown
  /** The path from the value to its fault. */
  readonly below?: string
  /** Words that the reason must contain. */
  readonly mention?: string
}

const SPARSE = 'cannot encode a sparse JSON array'
const longArray = (): number[] => Array<number>(500).fill(0)

function withGap(array: number[], index: number): number[] {
  Reflect.deleteProperty(array, index)
  return array
}

function cycle(): unknown {
  const list: unknown[] = []
  const parent = { list }
  list.push(parent)
  return parent
}

function revoked(): unknown {
  const { proxy, revoke } = Proxy.revocable({}, {})
  revoke()
  return proxy
}

function forged(): unknown {
  const maker = Object.defineProperty(function () {}, 'name', { value: 'Object' })
  return Object.create(Object.setPrototypeOf(maker.prototype, null) as object)
}

/** One of each kind of value that JSON would change or drop. */
export const lossyValues: readonly LossyValue[] = [
  { name: 'undefined', make: () => undefined },
  { name: 'NaN', make: () => Number.NaN },
  { name: 'infinity', make: () => Number.POSITIVE_INFINITY },
  { name: 'negative infinity', make: () => Number.NEGATIVE_INFINITY },
  { name: 'negative zero', make: () => -0 },
  { name: 'a BigInt', make: () => 1n },
  { name: 'a function', make: () => () => 1 },
  { name: 'a symbol', make: () => Symbol('s') },
  { name: 'a class instance', make: () => new URL('file:///') },
  { name: 'a Map', make: () => new Map() },
  { name: 'a Set', make: () => new Set() },
  { name: 'a Date', make: () => new Date(0) },
  { name: 'an error', make: () => new Error('x') },
  { name: 'a promise', make: () => Promise.resolve(1), mention: 'await' },
  {
    name: "another realm's promise",
    make: (): unknown => runInNewContext('Promise.resolve(1)'),
    mention: 'await',
  },
  { name: "another realm's class instance", make: (): unknown => runInNewContext('new (class Object {})()') },
  { name: 'a boxed primitive', make: (): unknown => Object(1) },
  {
    name: 'a boxed primitive without its prototype',
    make: (): unknown => Object.setPrototypeOf(Object(1), null),
  },
  { name: 'a typed array', make: () => new Uint8Array(2) },
  {
    name: 'an arguments object',
    make: (): unknown => runInNewContext('(function () { return arguments })(1)'),
  },
  { name: 'a subclass of Array', make: () => new (class Rows extends Array {})() },
  { name: 'an object that inherits data', make: (): unknown => Object.create({ a: 1 }) },
  { name: 'a forged prototype', make: forged },
  {
    name: 'a prototype that borrows Object',
    make: (): unknown => Object.create({ __proto__: null, constructor: Object }),
  },
  { name: 'a revoked proxy', make: revoked },
  { name: 'a cycle', make: cycle, below: '.list[0]' },
  { name: 'a gap', make: () => withGap([1, 2, 3], 1), below: '[1]', mention: SPARSE },
  { name: 'a gap in a long array', make: () => withGap(longArray(), 499), below: '[499]', mention: SPARSE },
  { name: 'a billion gaps', make: (): unknown => Array(1e9), below: '[0]', mention: SPARSE },
  { name: 'a symbol key', make: () => ({ [Symbol('s')]: 1 }) },
  { name: 'a symbol key on an array', make: () => Object.assign(longArray(), { [Symbol('s')]: 1 }) },
  { name: 'a hidden key', make: () => Object.defineProperty({}, 'a', { value: 1 }), below: '.a' },
  {
    name: 'a hidden key on an array',
    make: () => Object.defineProperty(longArray(), 'a', { value: 1 }),
    below: '.a',
  },
  { name: 'an extra key on an array', make: () => Object.assign([1], { total: 1 }), below: '.total' },
  {
    name: 'an extra key on a long array',
    make: () => Object.assign(longArray(), { total: 1 }),
    below: '.total',
  },
  {
    name: 'a setter',
    make: () => Object.defineProperty({}, 'a', { enumerable: true, set() {} }),
    below: '.a',
  },
  { name: 'an own toJSON function', make: () => ({ toJSON: () => 1 }), below: '.toJSON' },
]
