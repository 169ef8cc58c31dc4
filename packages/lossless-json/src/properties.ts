const lookUpGetter = Reflect.get(Object.prototype, '__lookupGetter__') as (this: object, key: PropertyKey) => unknown

/** Asks without running the getter, and without the descriptor object that would cost as much as the encoding. */
export function hasGetter(holder: object, key: string | number): boolean {
  return lookUpGetter.call(holder, key) !== undefined
}

/** A key of a gapless array that is neither an index nor `length`. */
export function extraKeyOf(array: readonly unknown[], length: number): string | symbol | undefined {
  return Reflect.ownKeys(array)[length + 1]
}
