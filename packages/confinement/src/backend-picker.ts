import { type Catalog, messageOf, Refusal } from '@oda/error-catalog'
import type { AccessMode, BackendChoice, BackendReport } from '@oda/protocol'
import type { Backend, Probed } from './backend.js'
import { probeBubblewrap } from './bubblewrap/backend.js'
import { findPrograms, type Programs } from './bubblewrap/find-programs.js'
import { probeLandlock } from './landlock/backend.js'
import { probeSeatbelt } from './seatbelt/backend.js'

type BackendName = Exclude<BackendChoice, 'auto'>

/** `untried`: the probe itself could not run, so the backend may well be usable. */
type Finding = Probed & { readonly untried?: true }

/** In order of preference. */
const backendsOf: Partial<Record<NodeJS.Platform, readonly BackendName[]>> = {
  linux: ['bubblewrap', 'landlock'],
  darwin: ['seatbelt'],
}

/** Chooses among this platform's backends, and remembers what their probes saw. */
export class BackendPicker {
  readonly #choice: BackendChoice
  readonly #catalog: Catalog
  readonly #native = backendsOf[process.platform] ?? []
  readonly #probes = new Map<string, Promise<Finding>>()
  /** The lookup for the latest workspace, which is nearly always the next one too. */
  #found: { key: string; programs: Programs } | undefined

  constructor(choice: BackendChoice, catalog: Catalog) {
    this.#choice = choice
    this.#catalog = catalog
  }

  /** No program in an `exposed` folder is run. */
  async pick(mode: AccessMode, exposed: readonly string[]): Promise<Backend> {
    const reasons: string[] = []
    for (const name of this.#choice === 'auto' ? this.#native : [this.#choice]) {
      const { backend, detail, untried } = await this.#probe(name, exposed)
      if (backend) return backend
      reasons.push(`${name}: ${detail}`)
      // A passing shortage is no reason to settle for a weaker backend.
      if (untried) break
    }
    if (reasons.length === 0)
      reasons.push(
        process.platform === 'win32'
          ? this.#catalog.message('WINDOWS_UNSUPPORTED', {})
          : `There is no backend for ${process.platform}. Use Linux, WSL 2 or macOS.`,
      )
    // A dead end is not remembered: its cause may pass, or be fixed while the host runs.
    this.#probes.clear()
    this.#found = undefined
    throw new Refusal(this.#catalog, 'SANDBOX_UNAVAILABLE', { mode, reasons })
  }

  survey(exposed: readonly string[]): Promise<BackendReport[]> {
    return Promise.all(
      this.#native.map(async name => {
        const { backend, detail } = await this.#probe(name, exposed)
        return { backend: name, usable: backend !== undefined, detail }
      }),
    )
  }

  async #probe(name: BackendName, exposed: readonly string[]): Promise<Finding> {
    if (!this.#native.includes(name)) {
      return { detail: `it does not exist on ${process.platform}. Choose the backend "auto".` }
    }
    if (name === 'landlock') return this.#once(name, () => probeLandlock(this.#catalog))
    if (name === 'seatbelt') return this.#once(name, () => probeSeatbelt(this.#catalog))
    const key = JSON.stringify(exposed)
    if (this.#found?.key !== key) this.#found = { key, programs: findPrograms(exposed) }
    const { programs } = this.#found
    return this.#once(JSON.stringify(programs), () => probeBubblewrap(programs, this.#catalog))
  }

  #once(key: string, probe: () => Promise<Probed>): Promise<Finding> {
    const forget = (error: unknown): Finding => {
      this.#probes.delete(key)
      return { detail: `it could not be tried: ${messageOf(error)}. Try again.`, untried: true }
    }
    const result = this.#probes.get(key) ?? probe().catch(forget)
    this.#probes.set(key, result)
    return result
  }
}
