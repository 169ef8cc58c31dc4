import { messageOf } from '@oda/error-catalog'
import type { Half, LogLevel, PackageError, PackageEvent, PackageLogLine } from '@oda/types'
import { clipEnd } from '@oda/util/internal'
import { AppLog } from './app-log.js'
import type { ChatContext } from './context.js'
import { shielded } from './shielded.js'

/** A stack frame in Node or in Oda itself, which tells a package's author nothing. */
const FOREIGN_FRAME = /\n +at (?:[^\n(]*\(|async )?(?:file:|http:|node:|oda:|\/).*/g

/** One plugin's recent log lines and errors, and its one way out to the app log and to subscribers. */
export class Journal {
  readonly #chat: ChatContext
  readonly #pluginId: string
  readonly #log: PackageLogLine[] = []
  readonly #errors: PackageError[] = []
  /** One each, so that a flood of log lines hides no error. */
  readonly #logOut: AppLog
  readonly #errorsOut: AppLog
  #closed = false

  constructor(chat: ChatContext, pluginId: string) {
    this.#chat = chat
    this.#pluginId = pluginId
    this.#logOut = new AppLog(chat, pluginId)
    this.#errorsOut = new AppLog(chat, pluginId)
  }

  log(packageId: string, level: LogLevel, text: string): void {
    const line = { packageId, at: Date.now(), level, text: this.#clip(text) }
    keep(this.#log, line, this.#chat.limits.logLines)
    if (this.#closed || !this.#logOut.write(level, line.text)) return
    this.emit({ type: 'package-logged', pluginId: this.#pluginId, line: { ...line } })
  }

  report(packageId: string, half: Half, thrown: unknown): void {
    const stack = stackOf(thrown)
    const error: PackageError = { packageId, at: Date.now(), half, message: this.#clip(messageOf(thrown)) }
    if (stack !== undefined) error.stack = this.#clip(stack).replace(FOREIGN_FRAME, '')
    keep(this.#errors, error, this.#chat.limits.errors)
    if (this.#closed || !this.#errorsOut.write('error', error.message)) return
    this.emit({ type: 'package-errored', pluginId: this.#pluginId, error: { ...error } })
  }

  emit(event: PackageEvent): void {
    if (!this.#closed) shielded(() => this.#chat.owner.emit(event))
  }

  recent(): { log: PackageLogLine[]; errors: PackageError[] } {
    return { log: this.#log.map(line => ({ ...line })), errors: this.#errors.map(error => ({ ...error })) }
  }

  /** Nothing is heard of the plugin after this. */
  close(): void {
    this.emit({ type: 'package-removed', pluginId: this.#pluginId })
    this.#closed = true
  }

  #clip(text: string): string {
    const safe = this.#chat.owner.redact?.(text) ?? text
    const short = clipEnd(safe, this.#chat.limits.textLength, missing => `… (${missing} more characters)`)
    // A slice keeps the whole of its source alive, and a copy does not.
    return Buffer.from(short, 'utf16le').toString('utf16le')
  }
}

function keep<T>(recent: T[], item: T, most: number): void {
  if (recent.push(item) > most) recent.shift()
}

function stackOf(thrown: unknown): string | undefined {
  try {
    const stack =
      typeof thrown === 'object' && thrown !== null && 'stack' in thrown ? thrown.stack : undefined
    return typeof stack === 'string' ? stack : undefined
  } catch {
    return undefined
  }
}
