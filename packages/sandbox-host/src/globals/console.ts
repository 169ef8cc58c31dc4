import { Console } from 'node:console'
import { Writable } from 'node:stream'
import type { LogLevel } from '@oda/protocol'
import type { Callable } from '../realm/kit.js'
import type { RunningHalf } from '../running-half.js'

const METHODS: Record<LogLevel, string> = {
  log: 'log dir dirxml table group groupCollapsed groupEnd count countReset time timeLog timeEnd clear',
  info: 'info',
  warn: 'warn',
  error: 'error trace assert',
  debug: 'debug',
}

/** Node's console, writing to the package's log. */
export function createConsole(half: RunningHalf): object {
  let current: LogLevel = 'log'
  let writer: Console | undefined
  const open = (): Console => {
    // No buffer lies between the console and the log, so an abort cannot leave a line stuck in one.
    const stdout = Object.assign(new Writable(), {
      write(text: string): boolean {
        half.scope.log(current, text.replace(/\n$/, ''))
        return true
      },
    })
    return new Console({ stdout, ignoreErrors: false, inspectOptions: { depth: 4, colors: false } })
  }
  const methods: Record<string, Callable> = {}
  for (const [level, names] of Object.entries(METHODS)) {
    for (const name of names.split(' ')) {
      methods[name] = (...args) => {
        current = level as LogLevel
        writer ??= open()
        Reflect.apply(Reflect.get(writer, name) as Callable, writer, args)
      }
    }
  }
  return Object.assign(half.realm.global.console as object, half.exposeAll(methods))
}
