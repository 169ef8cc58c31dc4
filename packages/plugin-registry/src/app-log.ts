import type { LogLevel } from '@oda/types'
import type { ChatContext } from './context.js'
import { shielded } from './shielded.js'

const LINE_BREAK = /\r\n|[\n\r\v\f\u0085\u2028\u2029]/
const CONTROL = /[^\P{Cc}\t]/gu

/** Writes a plugin's text to the app log: each line marked and escaped, and at most `linesPerSecond` of them. */
export class AppLog {
  readonly #chat: ChatContext
  readonly #pluginId: string
  #secondBegan = Number.NEGATIVE_INFINITY
  #linesThisSecond = 0

  constructor(chat: ChatContext, pluginId: string) {
    this.#chat = chat
    this.#pluginId = pluginId
  }

  /** False if the text is part of a flood, which would otherwise pile up in the buffers of whoever reads it. */
  write(level: LogLevel, text: string): boolean {
    const perSecond = this.#chat.limits.linesPerSecond
    const now = performance.now()
    if (now - this.#secondBegan >= 1000) {
      this.#secondBegan = now
      this.#linesThisSecond = 0
    }
    if (this.#linesThisSecond > perSecond) return false
    for (const line of text.split(LINE_BREAK)) {
      if (++this.#linesThisSecond > perSecond) {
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
}
