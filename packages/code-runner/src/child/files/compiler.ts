import fs from 'node:fs'
import { decodeText } from '@oda/util/internal'
import type { CompileAnswer } from '../../wire/frames.js'
import { isTypeScript, MOST_SOURCE_BYTES } from '../../wire/source-files.js'
import type { Channel } from '../channel.js'

// Taken before the program runs, since it may replace any of them.
const { parse, stringify } = JSON
const { readFileSync, statSync } = fs

/** Reads a file with this process's own rights, and has the host compile its text. It blocks, since `require` must. */
export class Compiler {
  readonly #channel: Channel
  #answer: { frame: CompileAnswer; body: string } | undefined

  constructor(channel: Channel) {
    this.#channel = channel
  }

  /** Undefined for JavaScript that is past the host's limits, which Node can still load. */
  compile(file: string, path: string): string | undefined {
    this.#answer = undefined
    this.#channel.send({ type: 'compile', file, path }, bodyOf(file))
    const { frame, body } = this.#channel.waitFor(() => this.#answer)
    if (frame.type === 'compiled') return parse(body) as string
    const { message, place } = frame
    if (!place && !isTypeScript(file)) return undefined
    if (!place) throw new Error(message)
    const error = new SyntaxError(message)
    const headline = String(error)
    error.stack = `${headline}\n    at ${file}:${place.line}:${place.column}${String(error.stack).slice(headline.length)}`
    throw error
  }

  /** Lets the host place an error in a file that Node ran. `name` is what the stack calls it. */
  show(name: string, file: string, path: string): void {
    try {
      const body = bodyOf(file)
      if (body) this.#channel.send({ type: 'source', file: name, path }, body)
    } catch {
      // The file is gone or hidden, and the error is reported without its frames.
    }
  }

  answer(frame: CompileAnswer, body: Buffer): void {
    this.#answer = { frame, body: body.toString() }
  }
}

function bodyOf(file: string): string | undefined {
  return statSync(file).size > MOST_SOURCE_BYTES ? undefined : stringify(decodeText(readFileSync(file)))
}
