import type { Catalog } from '@oda/error-catalog'
import type { RunOutcome } from '@oda/protocol'
import { startOf } from '@oda/util/internal'
import type { Match } from './matches.js'

/** Characters of declarations after one run, and how many a run's searches may leave to choose from. */
const ROOM = 8000
const MOST_FOUND = 200
/** So much of a description is enough to recognize it in the output. */
const RECOGNIZED = 24

/**
 * The declarations that came with the searches of live runs. A program gets only the matches, so the agent reads
 * the declarations after the run's output, and only for matches that the program showed.
 */
export class FoundDeclarations {
  readonly #runs = new Map<string, Map<string, { match: Match; declaration: string }>>()

  /** Only for a run that has not ended. Of two forms of one declaration, the fuller stays. */
  add(runId: string, match: Match, declaration: string): void {
    const found = this.#runs.get(runId) ?? new Map<string, { match: Match; declaration: string }>()
    this.#runs.set(runId, found)
    const known = found.get(match.call)
    if (known ? known.declaration.length < declaration.length : found.size < MOST_FOUND)
      found.set(match.call, { match, declaration })
  }

  /** The lines to follow the run's output. It forgets the run. */
  take(runId: string, { logs, value }: RunOutcome, catalog: Catalog): string[] {
    const found = this.#runs.get(runId)
    if (!found) return []
    this.#runs.delete(runId)
    const output = JSON.stringify([logs.map(line => line.text), value])
    const shows = (text: string): boolean => text !== '' && output.includes(JSON.stringify(text).slice(1, -1))
    const lines: string[] = []
    let room = ROOM
    for (const { match, declaration } of found.values()) {
      const isShown =
        shows(match.call) || (shows(match.name) && shows(startOf(match.description, RECOGNIZED)))
      if (!isShown || declaration.length > room) continue
      room -= declaration.length
      lines.push(declaration)
    }
    return lines.length > 0 ? [catalog.message('RESULT_DECLARATIONS', {}), ...lines] : []
  }
}
