/** Bounds the search for a class name: a proxy can make up an endless chain. */
const LONGEST_CHAIN = 32

const foreign = { Object: new WeakSet<object>(), Array: new WeakSet<object>() }

/** Reads an own data property and runs no getter. */
function ownValue(holder: object, key: PropertyKey): unknown {
  return Object.getOwnPropertyDescriptor(holder, key)?.value
}

export function prototypeOf(value: object): object | null {
  return Reflect.getPrototypeOf(value)
}

/**
 * Whether `prototype` is some realm's `Object.prototype` or `Array.prototype`. Only the real constructor prints as
 * native code under its name, and its `prototype` cannot be reassigned, so this cannot be forged.
 */
export function isIntrinsic(prototype: object, name: 'Object' | 'Array'): boolean {
  if (foreign[name].has(prototype)) return true
  const maker = ownValue(prototype, 'constructor')
  if (typeof maker !== 'function' || ownValue(maker, 'prototype') !== prototype) return false
  const printed = Function.prototype.toString.call(maker).replace(/\s+/g, ' ')
  if (printed !== `function ${name}() { [native code] }`) return false
  foreign[name].add(prototype)
  return true
}

/** The name of the class of `value`, for a message. Every kind of promise is a `Promise`. */
export function classOf(value: object): string | undefined {
  let name: string | undefined
  let prototype = prototypeOf(value)
  for (let step = 0; prototype && step < LONGEST_CHAIN; step++) {
    const tag = ownValue(prototype, Symbol.toStringTag)
    if (tag === 'Promise') return tag
    const maker = ownValue(prototype, 'constructor')
    const found = typeof maker === 'function' ? ownValue(maker, 'name') : tag
    if (typeof found === 'string' && found) name ??= found
    prototype = prototypeOf(prototype)
  }
  return name
}

/** The kind of built-in that `value` is although its prototype is plain, as for an arguments object. */
export function disguisedKind(value: object): string | undefined {
  if (ArrayBuffer.isView(value)) return 'Uint8Array'
  if (Symbol.toStringTag in value) return undefined
  const tag = Object.prototype.toString.call(value)
  return tag === '[object Object]' ? undefined : tag.slice('[object '.length, -1)
}
