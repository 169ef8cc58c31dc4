import {
  type DenialCode,
  denialCodesOf,
  denialsOfCommand,
  MOST_SUSPECT_LINES,
  SuspectLines,
  surroundingsOf,
} from '@oda/confinement/internal'
import type { Access } from '@oda/protocol'
import { endOf } from '@oda/util/internal'
import type { ChildFrame } from './wire/frames.js'

/** How much is kept of the command lines, taken together. */
const COMMANDS_LENGTH = 32_000

/**
 * Gathers the evidence for `sandbox.denied`. The run's process judges the errors that it can see. It cannot see what a
 * command writes to an inherited stream, so it names such commands, and they are judged here as one script.
 */
export class RunDenials {
  readonly #possible: readonly DenialCode[]
  readonly #access: Access
  readonly #codes = new Set<DenialCode>()
  readonly #pickers = { stdout: new SuspectLines(), stderr: new SuspectLines() }
  readonly #lines = { stdout: [] as string[], stderr: [] as string[] }
  #commands: { line: string; cwd: string; failed: boolean } | undefined

  constructor(backend: string, access: Access) {
    this.#possible = denialCodesOf(backend, access.mode)
    this.#access = access
  }

  addCode(code: DenialCode): void {
    this.#codes.add(code)
  }

  addCommand({ line, cwd, failed }: Extract<ChildFrame, { type: 'command' }>): void {
    const earlier = this.#commands
    this.#commands = {
      line: endOf(`${earlier?.line ?? ''}\n${line}`, COMMANDS_LENGTH),
      cwd,
      failed: failed || (earlier?.failed ?? false),
    }
  }

  addOutput(stream: 'stdout' | 'stderr', text: string): void {
    const found = this.#pickers[stream].add(text)
    if (found.length > 0) this.#lines[stream] = [...this.#lines[stream], ...found].slice(-MOST_SUSPECT_LINES)
  }

  any(): boolean {
    const ofCommands =
      this.#commands && denialsOfCommand({ ...this.#commands, ...this.#lines }, surroundingsOf(this.#access))
    return this.#possible.some(code => this.#codes.has(code) || ofCommands?.codes.has(code))
  }
}
