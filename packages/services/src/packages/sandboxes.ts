import { type Catalog, Refusal } from '@oda/error-catalog'
import type { Access, AccessMode, Confinement, Sandbox } from '@oda/protocol'
import { prepareSandbox } from '../shell/prepare-sandbox.js'
import { modesWithin } from './policy.js'

type Prepared = { readonly sandbox: Sandbox } | { readonly error: unknown }

/** A sandbox for the chat's mode and each narrower one, kept at hand for the methods that cannot wait. */
export interface Sandboxes {
  readonly confinement: Confinement
  /** Never rejects: a failure is kept for whoever needs that sandbox. */
  readonly ready: () => Promise<void>
  get(mode: AccessMode): Sandbox
}

export class PreparedSandboxes implements Sandboxes {
  readonly confinement: Confinement
  readonly #access: Access
  readonly #catalog: Catalog
  readonly #prepared = new Map<AccessMode, Prepared>()
  #ready: Promise<void> | undefined

  constructor(access: Access, confinement: Confinement, catalog: Catalog) {
    this.#access = access
    this.confinement = confinement
    this.#catalog = catalog
  }

  readonly ready = (): Promise<void> => (this.#ready ??= this.#prepareAll())

  get(mode: AccessMode): Sandbox {
    const prepared = this.#prepared.get(mode)
    if (!prepared) throw new Refusal(this.#catalog, 'SERVICE_NOT_READY', { mode })
    if ('sandbox' in prepared) return prepared.sandbox
    // The cause may be fixed by the time a package is next started.
    this.#ready = undefined
    throw prepared.error
  }

  async #prepareAll(): Promise<void> {
    for (const mode of modesWithin(this.#access.mode)) {
      try {
        const sandbox = await prepareSandbox(this.confinement, { ...this.#access, mode }, this.#catalog)
        this.#prepared.set(mode, { sandbox })
      } catch (error) {
        this.#prepared.set(mode, { error })
      }
    }
  }
}
