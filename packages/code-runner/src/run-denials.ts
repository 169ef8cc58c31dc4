import {
  type DenialCode,
  type DeniedFile,
  denialCodesOf,
  denialsOfCommand,
  isManifestAbove,
  MOST_SUSPECT_LINES,
  SuspectLines,
  surroundingsOf,
} from '@oda/confinement/internal'
import type { Access, Denied, DeniedSocket } from '@oda/protocol'
import { endOf, limitsReads, startOf } from '@oda/util/internal'
import type { ChildFrame } from './wire/frames.js'

/** How much is kept of the command lines, taken together. */
const COMMANDS_LENGTH = 32_000
/** A program can send reports of its own making. */
const MOST_REPORTS = 12
const PATH_LENGTH = 4096

/**
 * Gathers the evidence for `sandbox.denied`. The run's process judges the errors that it can see. It cannot see what a
 * command writes to an inherited stream, so it names such commands, and they are judged here as one script.
 */
export class RunDenials {
  readonly #possible: readonly DenialCode[]
  readonly #access: Access
  readonly #files: DeniedFile[] = []
  readonly #sockets: DeniedSocket[] = []
  readonly #pickers = { stdout: new SuspectLines(), stderr: new SuspectLines() }
  readonly #lines = { stdout: [] as string[], stderr: [] as string[] }
  #commands: { line: string; cwd: string; failed: boolean } | undefined

  constructor(backend: string, access: Access) {
    this.#possible = denialCodesOf(backend, access.mode)
    this.#access = access
  }

  addFile({ code, path }: DeniedFile): void {
    // The runner's own loader looked there, not the program.
    if (path && limitsReads(this.#access) && isManifestAbove(path, this.#access)) return
    if (this.#possible.includes(code) && this.#files.length < MOST_REPORTS)
      this.#files.push({ code, path: path && startOf(path, PATH_LENGTH) })
  }

  addSocket({ fault, port }: DeniedSocket): void {
    if (this.#sockets.length < MOST_REPORTS) this.#sockets.push({ fault, port })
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

  /** `any` is whether the file sandbox denied something. */
  conclude(): Denied & { readonly any: boolean } {
    const ofCommands =
      this.#commands && denialsOfCommand({ ...this.#commands, ...this.#lines }, surroundingsOf(this.#access))
    const files = [
      ...this.#files,
      ...(ofCommands?.files ?? []).filter(({ code }) => this.#possible.includes(code)),
    ]
    return {
      any: files.length > 0,
      paths: files.flatMap(({ path }) => path ?? []),
      sockets: [...this.#sockets, ...(ofCommands?.sockets ?? [])],
    }
  }
}
