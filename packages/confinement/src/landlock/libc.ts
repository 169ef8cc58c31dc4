import { getSystemErrorMap } from 'node:util'
import { loadKoffi } from './load-koffi.js'

const koffi = loadKoffi(process.env.ODA_KOFFI_ADDON)
const libc = koffi.load(null)

type Word = number | bigint

/** Declared with fixed arguments: on x64 and arm64 Linux, integers reach a variadic function the same way. */
export const syscall: (number: number, a: Word, b: Word, c: Word, d: Word) => number = libc.func(
  'syscall',
  'long',
  ['long', 'long', 'long', 'long', 'long'],
)
export const prctl: (option: number, a: Word, b: Word, c: Word, d: Word) => number = libc.func(
  'prctl',
  'int',
  ['int', 'long', 'long', 'long', 'long'],
)
export const open: (path: string, flags: number) => number = libc.func('open', 'int', ['str', 'int'])
export const close: (fd: number) => number = libc.func('close', 'int', ['int'])
export const fcntl: (fd: number, command: number, value: number) => number = libc.func('fcntl', 'int', [
  'int',
  'int',
  'long',
])
export const signal: (number: number, handler: number) => number = libc.func('signal', 'long', [
  'int',
  'long',
])
export const capset: (header: Uint32Array, sets: Uint32Array) => number = libc.func('capset', 'int', [
  'void *',
  'void *',
])
/** Both limits are a soft value and then a hard one. */
export const prlimit: (
  pid: number,
  resource: number,
  next: BigUint64Array | null,
  previous: BigUint64Array | null,
) => number = libc.func('prlimit', 'int', ['int', 'int', 'void *', 'void *'])
export const execvpe: (file: string, argv: (string | null)[], env: (string | null)[]) => number = libc.func(
  'execvpe',
  'int',
  ['str', 'const char **', 'const char **'],
)

/** Holds what the kernel is given by address, which the garbage collector knows nothing about. */
const pinned: ArrayBufferView[] = []

export function addressOf(memory: ArrayBufferView): bigint {
  pinned.push(memory)
  return koffi.address(memory)
}

export function errno(): number {
  return koffi.errno()
}

/** The result of a call, unless it failed. */
export function check(what: string, result: number): number {
  if (result >= 0) return result
  const code = errno()
  throw new Error(`${what}: ${getSystemErrorMap().get(-code)?.join(', ') ?? `errno ${code}`}`)
}
