import { types } from 'node:util'
import type { ModuleRequest } from '../../wire/source-files.js'
import type { Modules } from '../modules.js'
import { addCommonJsExports, emptyNamespace, type Loadable, type Namespace } from './loadable.js'

/** What one statement of a file asks of Node: one of its own modules, a package, JavaScript or JSON. */
export class NodeModule implements Loadable {
  readonly #request: ModuleRequest
  readonly #modules: Modules
  #namespace: Namespace | undefined

  constructor(request: ModuleRequest, modules: Modules) {
    this.#request = request
    this.#modules = modules
  }

  get hasRun(): boolean {
    return this.#namespace !== undefined
  }

  dependencies(): readonly Loadable[] {
    return []
  }

  run(canWait: boolean): Promise<unknown> | undefined {
    if (this.#namespace) return undefined
    const request = this.#request
    if (canWait) return request.awaitAt(async () => await this.#import())
    const value = request.at(() => this.#modules.loadNow(request.specifier))
    const isNamespace = types.isModuleNamespaceObject(value)
    this.#namespace = isNamespace ? (value as Namespace) : addCommonJsExports(emptyNamespace(), () => value)
    return undefined
  }

  namespace(): Namespace {
    return this.#namespace ?? emptyNamespace()
  }

  async #import(): Promise<void> {
    const { specifier, options, imports } = this.#request
    const names = imports.flatMap(([, there]) => there ?? [])
    this.#namespace = await this.#modules.load(specifier, options, names)
  }
}
