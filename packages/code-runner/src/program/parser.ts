import type { Catalog } from '@oda/error-catalog'
import { ParserApart } from './compile-apart.js'
import { isHarmless } from './harmless.js'
import { type JobName, type JobRequest, type JobResult, jobs } from './jobs.js'
import type { Oxc } from './oxc.js'

let oxc: Promise<Oxc> | undefined

/** Parses text that nobody has vouched for, one text at a time. Whatever could harm the host goes to another process. */
export class Parser {
  readonly #catalog: Catalog
  #apart: ParserApart | undefined

  constructor(catalog: Catalog) {
    this.#catalog = catalog
  }

  /** Rejects with a refusal for a source that is too complex, or with the signal's reason. */
  async parse<Name extends JobName>(
    job: Name,
    request: JobRequest<Name>,
    signal?: AbortSignal,
  ): Promise<JobResult<Name>> {
    if (isHarmless(request.source)) return jobs[job](await loadOxc(), request)
    signal?.throwIfAborted()
    if (!this.#apart?.isAlive) this.#apart = new ParserApart(this.#catalog)
    return this.#apart.parse(job, request, signal)
  }

  /** Ends the other process, if one was needed. */
  async close(): Promise<void> {
    await this.#apart?.close()
  }
}

function loadOxc(): Promise<Oxc> {
  oxc ??= Promise.all([import('oxc-parser'), import('oxc-transform')]).then(
    ([{ parseSync }, { transformSync }]) => ({ parseSync, transformSync }),
  )
  return oxc
}
