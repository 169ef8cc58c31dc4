import type { Modules } from '../modules.js'
import { addCommonJsExports, emptyNamespace, type Loadable, type Namespace } from './loadable.js'

/** A workspace's CommonJS file. It is in `require.cache`, so a package that requires it gets the same instance. */
export class CommonJsFile implements Loadable {
  readonly #body: (...commonJs: unknown[]) => void
  readonly #commonJs: Modules['commonJs']
  readonly #namespace = emptyNamespace()
  #state: 'new' | 'running' | 'done' | { readonly error: unknown } = 'new'

  constructor(body: (...commonJs: unknown[]) => void, { commonJs }: Modules) {
    this.#body = body
    this.#commonJs = commonJs
  }

  get hasRun(): boolean {
    return this.#state === 'done'
  }

  /** It failed, or the program took it out of the cache. As in Node, it is then loaded anew. */
  get isForgotten(): boolean {
    const { require, module, __filename } = this.#commonJs
    return this.#state !== 'new' && require.cache[__filename] !== module
  }

  dependencies(): readonly Loadable[] {
    return []
  }

  run(): undefined {
    if (typeof this.#state === 'object') throw this.#state.error
    if (this.#state !== 'new') return
    const { exports, require, module, __filename, __dirname } = this.#commonJs
    this.#state = 'running'
    require.cache[__filename] = module
    try {
      this.#body.call(exports, exports, require, module, __filename, __dirname)
    } catch (error) {
      this.#state = { error }
      delete require.cache[__filename]
      throw error
    }
    module.loaded = true
    this.#state = 'done'
  }

  namespace(): Namespace {
    return addCommonJsExports(this.#namespace, () => this.required())
  }

  /** What `require` gives. */
  required(): unknown {
    return this.#commonJs.module.exports
  }
}
