import { Console } from 'node:console'
import { Writable } from 'node:stream'
import { StringDecoder } from 'node:string_decoder'
import type { LogLevel } from '@oda/protocol'
import type { Printer } from './printer.js'

const levels = ['log', 'info', 'warn', 'error', 'debug'] as const

const otherMethods = {
  assert: 'error',
  trace: 'error',
  count: 'log',
  countReset: 'log',
  dir: 'log',
  dirxml: 'log',
  group: 'log',
  groupCollapsed: 'log',
  groupEnd: 'log',
  table: 'log',
  time: 'log',
  timeEnd: 'log',
  timeLog: 'log',
} as const satisfies Partial<Record<keyof Console, LogLevel>>

/** The reader cannot unfold `[Object]` as in a debugger, so print what is there and let the cap bound it. */
const inspectOptions = { depth: 20, maxArrayLength: 10_000, maxStringLength: null }

type Method = (...args: unknown[]) => void

/** The methods of a console that prints through `printer`. Node's own console does all the formatting. */
export function consoleMethods(printer: Printer): Record<string, Method> {
  let current: LogLevel = 'log'
  let groups = 0
  const stdout = { write: (text: string) => printer.line(current, text.slice(0, -1)) } as unknown as Writable
  const formatter = new Console({ stdout, ignoreErrors: false, colorMode: false, inspectOptions })

  function format(name: LogLevel | keyof typeof otherMethods, level: LogLevel, args: unknown[]): void {
    // Formatting can run the program's own code, which may print in turn.
    const outer = current
    current = level
    try {
      Reflect.apply(formatter[name].bind(formatter), undefined, args)
    } finally {
      current = outer
    }
  }

  const methods: Record<string, Method> = {}
  for (const level of levels) {
    methods[level] = (...args) => {
      const text = groups === 0 ? plainText(args) : undefined
      if (text === undefined) format(level, level, args)
      else printer.line(level, text)
    }
  }
  for (const name of Object.keys(otherMethods) as (keyof typeof otherMethods)[]) {
    methods[name] = (...args) => {
      if (name === 'dir') args[1] = { ...inspectOptions, ...(args[1] as object | undefined), colors: false }
      if (name === 'group' || name === 'groupCollapsed') groups++
      if (name === 'groupEnd' && groups > 0) groups--
      format(name, otherMethods[name], args)
    }
  }
  return methods
}

/** The line for arguments that need no formatting, as most do. */
function plainText(args: unknown[]): string | undefined {
  const first = args[0]
  if (typeof first === 'string' && args.length > 1 && first.includes('%')) return undefined
  let text = ''
  for (let index = 0; index < args.length; index++) {
    const arg = args[index]
    if (typeof arg !== 'string' && (typeof arg !== 'number' || Object.is(arg, -0))) return undefined
    text += index === 0 ? arg : ` ${arg}`
  }
  return text
}

/** Node's own streams buffer what a pipe cannot take at once, and would lose it when the process ends. */
export function replaceStandardStreams(printer: Printer): void {
  replaceStream('stdout', 1, text => printer.stdout(text))
  replaceStream('stderr', 2, text => printer.stderr(text))
}

function replaceStream(name: string, fd: number, print: (text: string) => void): void {
  const decoder = new StringDecoder()
  const stream = new Writable({
    decodeStrings: false,
    write(chunk: string | Buffer, encoding, done): void {
      const isText = typeof chunk === 'string'
      print(decoder.write(isText && encoding !== 'utf8' ? Buffer.from(chunk, encoding) : chunk))
      done()
    },
  })
  Object.defineProperty(process, name, { value: Object.assign(stream, { fd }), configurable: true })
}
