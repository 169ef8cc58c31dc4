import { messageOf } from '@oda/error-catalog'
import type { Half, LogLevel, PackageError, PackageEvent, PackageLogLine } from '@oda/protocol'
import type { ChatContext } from './context.js'

const LINE_BREAK = /\r\n|[\n\r\v\f\u0085\u2028\u2029]/
const CONTROL = /[^\P{Cc}\t]/gu

/** What has been passed on in the second that began at `since`. */
interface Allowance {
  since: number
  used: number
}

/** One plugin's recent log lines and errors, and its one way out to the app log and to subscribers. */
export class Journal {
  readonly #chat: ChatContext
  readonly #pluginId: string
  readonly #log: PackageLogLine[] = []
  readonly #errors: PackageError[] = []
  readonly #logAllowance: Allowance = { since: Number.NEGATIVE_INFINITY, used: 0 }
  readonly #errorAllowance: Allowance = { since: Number.NEGATIVE_INFINITY, used: 0 }
  #closed = false

  constructor(chat: ChatContext, pluginId: string) {
    this.#chat = chat
    this.#pluginId = pluginId
  }

  log(packageId: string, level: LogLevel, text: string): void {
    const line = { packageId, at: Date.now(), level, text: this.#clip(text) }
    keep(this.#log, line, this.#chat.limits.logLines)
    if (!this.#write(this.#logAllowance, level, line.text)) return
    this.emit({ type: 'package-logged', pluginId: this.#pluginId, line: { ...line } })
  }

  report(packageId: string, half: Half, thrown: unknown): void {
    const stack = stackOf(thrown)
    const error: PackageError = { packageId, at: Date.now(), half, message: this.#clip(messageOf(thrown)) }
    if (stack !== undefined) error.stack = this.#clip(stack).replace(FOREIGN_FRAME, '')
    keep(this.#errors, error, this.#chat.limits.errors)
    if (!this.#write(this.#errorAllowance, 'error', error.message)) return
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

  /** False if the text is part of a flood, which would otherwise pile up in the buffers of whoever reads it. */
  #write(allowance: Allowance, level: LogLevel, text: string): boolean {
    const perSecond = this.#chat.limits.linesPerSecond
    const now = performance.now()
    if (now - allowance.since >= 1000) Object.assign(allowance, { since: now, used: 0 })
    if (this.#closed || allowance.used > perSecond) return false
    for (const line of text.split(LINE_BREAK)) {
      if (++allowance.used > perSecond) {
        this.#writeLine('warn', this.#chat.catalog.message('PACKAGE_OUTPUT_FLOOD', { perSecond }))
        return false
      }
      this.#writeLine(level, line)
    }
    return true
  }

  #writeLine(level: LogLevel, line: string): void {
    const text = line.replace(CONTROL, found => `\\x${found.charCodeAt(0).toString(16).padStart(2, '0')}`)
    shielded(() => this.#chat.owner.log(`[${this.#pluginId}] ${level === 'log' ? '' : `${level}: `}${text}`))
  }

  #clip(text: string): string {
    const most = this.#chat.limits.textLength
    const start = text.length > most ? text.slice(0, most).replace(/[\ud800-\udbff]$/, '') : text
    // A slice keeps the whole of its source alive, and a copy does not.
    const kept = Buffer.from(start, 'utf16le').toString('utf16le')
    return text.length > most ? `${kept}… (${text.length - kept.length} more characters)` : kept
  }
}

function keep<T>(recent: T[], item: T, most: number): void {
  if (recent.push(item) > most) recent.shift()
}

/** A stack frame in Node or in Oda itself, which tells a package's author nothing. */
const FOREIGN_FRAME = /\n +at (?:[^\n(]*\(|async )?(?:file:|http:|node:|oda:|\/).*/g

function stackOf(thrown: unknown): string | undefined {
  try {
    const stack =
      typeof thrown === 'object' && thrown !== null && 'stack' in thrown ? thrown.stack : undefined
    return typeof stack === 'string' ? stack : undefined
  } catch {
    return undefined
  }
}

function shielded(tell: () => void): void {
  try {
    tell()
  } catch {
    // An observer that throws must not leave a package half started or half stopped, and there is nobody else to tell.
  }
}
