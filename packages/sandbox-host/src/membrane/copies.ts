import { types } from 'node:util'
import { define } from '../objects.js'
import { ERROR_NAMES, type Intrinsics, VIEW_NAMES } from '../realm/intrinsics.js'

type ViewClass = new (buffer: ArrayBufferLike, offset: number, length: number) => object

/** The same value made of the classes in `into`, for the kinds that built-in functions do not accept as a proxy. */
export function copyBuiltIn(value: object, into: Intrinsics): object | undefined {
  if (ArrayBuffer.isView(value)) {
    const tag: unknown = Reflect.get(value, Symbol.toStringTag)
    const View = into[VIEW_NAMES.find(name => name === tag) ?? 'Uint8Array'] as ViewClass
    const length = types.isTypedArray(value) && tag === View.name ? value.length : value.byteLength
    // The host gets a view of the half's memory, so that a service can fill it. The half gets memory of its own.
    if (into.Object === Object) return new View(value.buffer, value.byteOffset, length)
    const bytes = new Uint8Array(value.buffer, value.byteOffset, value.byteLength)
    return new View(new into.Uint8Array(bytes).buffer, 0, length)
  }
  if (types.isArrayBuffer(value)) return new into.Uint8Array(new Uint8Array(value)).buffer
  if (types.isDate(value)) return new into.Date(Date.prototype.getTime.call(value))
  if (types.isRegExp(value)) return new into.RegExp(value.source, value.flags)
  return undefined
}

/** An error of the classes in `into` with the same name, message and stack. */
export function copyError(error: Error, into: Intrinsics): Error {
  const { name, message, stack } = error as { name: unknown; message: unknown; stack: unknown }
  const kind = ERROR_NAMES.find(known => known === name && known !== 'AggregateError') ?? 'Error'
  const copy = new (into[kind] as ErrorConstructor)(String(message))
  if (name !== kind) define(copy, 'name', String(name), false)
  define(copy, 'stack', typeof stack === 'string' ? stack : undefined, false)
  return copy
}

/** Adds `code`, `cause` and whatever else the error carries to its copy. */
export function copyDetails(error: Error, copy: Error, carry: (value: unknown) => unknown): void {
  for (const key of new Set([...Object.keys(error), 'code', 'cause', 'errors'])) {
    if (key === 'name' || key === 'message' || key === 'stack' || !(key in error)) continue
    define(copy, key, carry(Reflect.get(error, key)), key !== 'cause' && key !== 'errors')
  }
}

/** Whether `value` is an array or a plain object of `realm` with no methods and no accessors. */
export function isPlainData(value: object, realm: Intrinsics): boolean {
  if (types.isProxy(value) || typeof value === 'function') return false
  const prototype: unknown = Object.getPrototypeOf(value)
  if (Array.isArray(value)) return prototype === realm.Array.prototype
  if (prototype !== null && prototype !== realm.Object.prototype) return false
  return Reflect.ownKeys(value).every(key => {
    const property = Object.getOwnPropertyDescriptor(value, key) ?? {}
    return 'value' in property && typeof property.value !== 'function'
  })
}
