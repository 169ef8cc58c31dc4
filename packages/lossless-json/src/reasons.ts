import { quote } from './format-path.js'

export const reasons = {
  gap: 'cannot encode a sparse JSON array; fill the gap with null or filter it out',
  cycle: 'found a circular reference; refer to the object by an id instead',
  accessor: 'found a getter or setter; store its value in a plain property',
  hidden:
    'found a non-enumerable property, which JSON would drop; copy the fields you need into a new object',
  extra: 'found a named property on an array, which JSON would drop; copy the items with [...array]',
  deep: 'nested more than 1,000 levels deep; flatten it',
  repeated: 'shared references would expand to more than 64 MiB of JSON; include each object once',
  large: 'it would expand to more than 256 MiB of JSON; send less, and include each long string once',
  unreadable: 'reading it threw an error; copy the fields you need into a plain object',
}

export function symbolKeyReason(key: symbol): string {
  return `found the symbol key Symbol(${quote(key.description ?? '')}), which JSON would drop; use a string key`
}

/** For a value that is not an object and that JSON would change. */
export function primitiveReason(value: unknown): string {
  if (value === undefined) return 'found undefined; use null or leave it out'
  if (typeof value === 'bigint') return 'found a BigInt; convert it with String() or Number()'
  if (typeof value === 'symbol') return 'found a symbol; use a string'
  if (typeof value !== 'number') return 'found a function; call it and use its result, or leave it out'
  return value === 0
    ? 'found -0, which JSON would turn into 0; use 0'
    : `found ${value}; use null or a string`
}

/** For an object that is not plain. `kind` is the name of its class, if it has one. */
export function instanceReason(kind: string | undefined): string {
  switch (kind) {
    case 'Promise':
      return 'found a Promise; await it first (await Promise.all(list) for a list of them)'
    case 'Map':
      return 'found a Map; convert it with Object.fromEntries(map) or [...map]'
    case 'Set':
      return 'found a Set; convert it with [...set]'
    case 'Date':
      return 'found a Date; convert it with toISOString() or getTime()'
    case 'RegExp':
    case 'URL':
      return `found a ${kind}; convert it with String()`
    case 'String':
    case 'Number':
    case 'Boolean':
      return `found a boxed ${kind}; unwrap it with valueOf()`
    case 'Arguments':
      return 'found an arguments object; convert it with [...arguments]'
    case undefined:
    case 'Object':
    case 'Array':
      return 'found an object with a prototype of its own; copy the fields you need into a plain object or array'
    default:
      return `found an instance of ${/^[\w$]{1,80}$/.test(kind) ? kind : quote(kind)}; ${adviceFor(kind)}`
  }
}

function adviceFor(kind: string): string {
  if (/^(Buffer|ArrayBuffer|DataView|\w+\d(Clamped)?Array)$/.test(kind))
    return 'convert it to text, base64 or an array'
  if (kind.endsWith('Error')) return 'use its message, or a plain { name, message }'
  return 'copy the fields you need into a plain object'
}
