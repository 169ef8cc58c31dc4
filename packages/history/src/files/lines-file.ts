import { closeSync, fstatSync, openSync, readSync, writeFileSync } from 'node:fs'

const NEWLINE = 0x0a

/** A file that lines are added to, and that only the user can read. */
export class LinesFile {
  readonly #descriptor: number
  size: number
  /** Ends a line that a killed writer or a full disk left unfinished, so that it spoils no other. */
  #mend = ''

  constructor(path: string) {
    this.#descriptor = openSync(path, 'a+', 0o600)
    this.size = fstatSync(this.#descriptor).size
    const last = Buffer.of(NEWLINE)
    if (this.size > 0) readSync(this.#descriptor, last, 0, 1, this.size - 1)
    if (last[0] !== NEWLINE) this.#mend = '\n'
  }

  append(lines: string, bytes: number): void {
    writeFileSync(this.#descriptor, this.#mend + lines, 'utf8')
    this.size += this.#mend.length + bytes
    this.#mend = ''
  }

  close(): void {
    closeSync(this.#descriptor)
  }
}
