import { mayBeProxy, nodeUtil } from './node-util.js'

/** Items from which one question about a whole array is cheaper than one about each item. */
const LONG_ARRAY = 40

const WITHOUT_ITEMS = {
  showHidden: true,
  maxArrayLength: 0,
  depth: 0,
  customInspect: false,
  getters: false,
  showProxy: false,
  colors: false,
  compact: 3,
  breakLength: 200,
}

const lookUpGetter = Reflect.get(Object.prototype, '__lookupGetter__') as (
  this: object,
  key: PropertyKey,
) => unknown

/** Asks without running the getter, and without the descriptor object that would cost as much as the encoding. */
export function hasGetter(holder: object, key: string | number): boolean {
  return lookUpGetter.call(holder, key) !== undefined
}

/** Whether a gap in `array` could read as anything but `undefined`. Index keys are listed first. */
export function mayInheritItems(array: readonly unknown[]): boolean {
  if (array.length < LONG_ARRAY * 5) return true
  for (let holder = Reflect.getPrototypeOf(array); holder; holder = Reflect.getPrototypeOf(holder)) {
    if (/^\d/.test(Object.getOwnPropertyNames(holder)[0] ?? '')) return true
  }
  return false
}

/** A key of a gapless array that is neither an index nor `length`. */
export function extraKeyOf(array: readonly unknown[], length: number): string | symbol | undefined {
  if (length >= LONG_ARRAY && showsOnlyItems(array, length)) return undefined
  const keys = Reflect.ownKeys(array)
  return keys.length > length + 1
    ? (keys.find(key => typeof key === 'symbol') ?? keys[length + 1])
    : undefined
}

/** Listing the keys makes a string of every index, at twenty times the cost of encoding. Node can skip the indexes. */
function showsOnlyItems(array: readonly unknown[], length: number): boolean {
  if (mayBeProxy(array) || Object.getOwnPropertySymbols(array).length > 0) return false
  return nodeUtil?.inspect(array, WITHOUT_ITEMS) === `[ ... ${length} more items, [length]: ${length} ]`
}

/** Adds a key as data, also one such as `__proto__` that assignment would hand to the prototype. */
export function define(object: Record<string, unknown>, key: string, value: unknown): void {
  if (key in Object.prototype) {
    Object.defineProperty(object, key, { value, writable: true, enumerable: true, configurable: true })
  } else object[key] = value
}
