import { messageOf } from '@oda/error-catalog'
import type { Half, LogLevel, PackageError, PackageEvent, PackageLogLine, PluginHealth } from '@oda/types'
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
  /** By all that an error says, so that one which repeats pushes out no other. */
  readonly #distinctErrors = new Map<string, PluginHealth['errors'][number]>()
  readonly #dropped = { errors: 0, log: 0 }
  /** The versions that have been started, each with its failure. */
  readonly #tried = new Map<string, string | undefined>()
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
    if (this.#log.length === this.#chat.limits.logLines) this.#dropped.log++
    keep(this.#log, line, this.#chat.limits.logLines)
    if (this.#closed || !this.#logOut.write(level, line.text)) return
    this.emit({ type: 'package-logged', pluginId: this.#pluginId, line: { ...line } })
  }

  report(packageId: string, half: Half, thrown: unknown): void {
    const stack = stackOf(thrown)
    const error: PackageError = { packageId, at: Date.now(), half, message: this.#clip(messageOf(thrown)) }
    if (stack !== undefined) error.stack = this.#clip(stack).replace(FOREIGN_FRAME, '')
    keep(this.#errors, error, this.#chat.limits.errors)
    this.#count(error)
    if (this.#closed || !this.#errorsOut.write('error', error.message)) return
    this.emit({ type: 'package-errored', pluginId: this.#pluginId, error: { ...error } })
  }

  starting(packageId: string): void {
    this.#tried.set(packageId, undefined)
  }

  /** The first failure of a start is its cause. */
  failed(packageId: string, thrown: unknown): void {
    this.#tried.set(packageId, this.#tried.get(packageId) ?? this.#clip(messageOf(thrown)))
  }

  emit(event: PackageEvent): void {
    if (!this.#closed) shielded(() => this.#chat.owner.emit(event))
  }

  recent(): { log: PackageLogLine[]; errors: PackageError[] } {
    return { log: this.#log.map(line => ({ ...line })), errors: this.#errors.map(error => ({ ...error })) }
  }

  health(): Pick<PluginHealth, 'tried' | 'errors' | 'dropped'> {
    return {
      tried: [...this.#tried].map(([packageId, failure]) => ({ packageId, failure })),
      errors: [...this.#distinctErrors.values()].map(error => ({ ...error })),
      dropped: { ...this.#dropped },
    }
  }

  /** Nothing is heard of the plugin after this. */
  close(): void {
    this.emit({ type: 'package-removed', pluginId: this.#pluginId })
    this.#closed = true
  }

  #count(error: PackageError): void {
    const errors = this.#distinctErrors
    const key = JSON.stringify([error.packageId, error.half, error.message, error.stack])
    const count = (errors.get(key)?.count ?? 0) + 1
    errors.delete(key)
    errors.set(key, { ...error, count })
    const [oldest] = errors
    if (!oldest || errors.size <= this.#chat.limits.errors) return
    errors.delete(oldest[0])
    this.#dropped.errors += oldest[1].count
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
