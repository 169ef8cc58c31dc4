export const ERROR_NAMES = [
  'Error',
  'TypeError',
  'RangeError',
  'SyntaxError',
  'ReferenceError',
  'EvalError',
  'URIError',
  'AggregateError',
] as const

export const VIEW_NAMES = [
  'Uint8Array',
  'Uint8ClampedArray',
  'Int8Array',
  'Uint16Array',
  'Int16Array',
  'Uint32Array',
  'Int32Array',
  'Float32Array',
  'Float64Array',
  'BigInt64Array',
  'BigUint64Array',
  'DataView',
] as const

export const INTRINSIC_NAMES = [
  ...ERROR_NAMES,
  ...VIEW_NAMES,
  ...(['Object', 'Array', 'Function', 'Promise', 'Map', 'Set', 'Date', 'RegExp', 'ArrayBuffer'] as const),
]

/** The built-in classes of one realm. */
export type Intrinsics = Pick<typeof globalThis, (typeof INTRINSIC_NAMES)[number]>

/** Read before the half runs, since it may replace its globals. */
export function intrinsicsOf(global: object): Intrinsics {
  return Object.fromEntries(INTRINSIC_NAMES.map(name => [name, Reflect.get(global, name)])) as Intrinsics
}
