import type { CompiledFile, ModuleRequest } from '../../wire/source-files.js'
import type { Modules } from '../modules.js'
import {
  addCommonJsExports,
  addExport,
  emptyNamespace,
  type Loadable,
  missingExport,
  type Namespace,
} from './loadable.js'
import { NodeModule } from './node-module.js'

type Compiled = Extract<CompiledFile, { type: 'module' }>

interface Link {
  readonly request: ModuleRequest
  readonly target: Loadable
}

/** A workspace's ES module. */
export class ModuleFile implements Loadable {
  readonly requireRefusal: string | undefined
  readonly #requests: readonly ModuleRequest[]
  readonly #modules: Modules
  /** Where the file's code reads its imports. */
  readonly #imports: object
  readonly #steps: Generator | AsyncGenerator
  readonly #namespace = emptyNamespace()
  #exportsNothing = false
  #links: readonly Link[] | undefined
  #state: 'new' | 'running' | 'done' | Promise<unknown> | { readonly error: unknown } = 'new'

  constructor({ requests, body, requireRefusal }: Compiled, modules: Modules, imports: object) {
    this.requireRefusal = requireRefusal
    this.#requests = requests
    this.#modules = modules
    this.#imports = imports
    this.#steps = body(own => {
      this.#exportsNothing =
        own.length === 0 && !requests.some(each => each.star || each.reexports.length > 0)
      for (const [name, get] of own.toSorted(([a], [b]) => (a < b ? -1 : 1)))
        addExport(this.#namespace, name, get)
    })
    void this.#steps.next()
  }

  get hasRun(): boolean {
    return this.#state === 'done'
  }

  dependencies(): readonly Loadable[] {
    if (!this.#links) {
      const links: Link[] = []
      for (const request of this.#requests) {
        const file = request.at(() => this.#modules.open(request.specifier, 'import'))
        links.push({ request, target: file ?? new NodeModule(request, this.#modules) })
      }
      for (const link of links) this.#bind(link)
      this.#links = links
    }
    return this.#links.map(({ target }) => target)
  }

  run(): Promise<unknown> | undefined {
    const state = this.#state
    if (state instanceof Promise) return state
    if (typeof state === 'object') throw state.error
    if (state !== 'new') return undefined
    this.#state = 'running'
    try {
      for (const link of this.#links ?? []) check(link)
      this.namespace()
      const step = this.#steps.next()
      this.#state = step instanceof Promise ? this.#awaited(step) : 'done'
    } catch (error) {
      this.#state = { error }
    }
    return this.run()
  }

  namespace(seen = new Set<Loadable>()): Namespace {
    const namespace = this.#namespace
    if (seen.has(this)) return namespace
    seen.add(this)
    if (this.#isCommonJs) return addCommonJsExports(namespace, () => this.required())
    const named = new Set(this.#requests.flatMap(({ reexports }) => reexports.map(([here]) => here)))
    for (const { request, target } of this.#links ?? []) {
      if (!request.star && request.reexports.length === 0) continue
      const from = target.namespace(seen)
      for (const [here, there] of request.reexports) {
        // A name that the other file lacks may be a type, which is no mistake until it is imported as a value.
        if (there === null) addExport(namespace, here, () => target.namespace())
        else if (there in from) addExport(namespace, here, () => from[there])
      }
      for (const name of request.star ? Object.keys(from) : [])
        if (name !== 'default' && !named.has(name)) addExport(namespace, name, () => from[name])
    }
    return namespace
  }

  /** What `require` gives. */
  required(): unknown {
    if (this.#isCommonJs) return this.#modules.commonJs.module.exports
    const namespace = this.namespace()
    // Code that was compiled to CommonJS looks for this before it takes the default export.
    return '__esModule' in namespace
      ? namespace
      : Object.defineProperty(namespace, '__esModule', { value: true })
  }

  /** TypeScript lets a file `import` and yet export with `export =`, which assigns to `module.exports`. */
  get #isCommonJs(): boolean {
    const { module, exports } = this.#modules.commonJs
    return this.#exportsNothing && (module.exports !== exports || Object.keys(exports).length > 0)
  }

  async #awaited(step: Promise<unknown>): Promise<void> {
    await step
    this.#state = 'done'
  }

  #bind({ request, target }: Link): void {
    for (const [here, there] of request.imports) {
      let from: Namespace | undefined
      const get = (): unknown => {
        const namespace = from ?? target.namespace()
        // In a cycle, more exports may yet become known.
        if (there === null ? target.hasRun : there in namespace) from = namespace
        else if (there !== null) throw missingExport(request.specifier, there, namespace)
        return there === null ? namespace : namespace[there]
      }
      Object.defineProperty(this.#imports, here, { get })
    }
  }
}

/** A module of the same cycle has not run yet, so a name that it lacks is reported where it is used. */
function check({ request, target }: Link): void {
  if (!target.hasRun || request.imports.length === 0) return
  const namespace = target.namespace()
  request.at(() => {
    for (const [, there] of request.imports)
      if (there !== null && !(there in namespace)) throw missingExport(request.specifier, there, namespace)
  })
}
