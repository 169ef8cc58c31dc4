import { Module } from 'node:module'
import { pathToFileURL } from 'node:url'
import { moduleUrl } from './node-import.js'

const LOADER = 'oda.import'

/** The way from JavaScript that Node runs to the files that it cannot. */
export interface Loader {
  /** Undefined for what Node loads. */
  require(specifier: string, parent: string): { readonly exports: unknown } | undefined
  /** The same, once Node's `require` has thrown `error`. */
  requireAfter(error: unknown, specifier: string, parent: string): { readonly exports: unknown } | undefined
  import(specifier: string, parent: string): Promise<unknown>
}

/** Gives the files that Node loads the names of `scope`, and a `require` that knows TypeScript. */
export function prepareNode(scope: Record<string, unknown>, loader: Loader): void {
  for (const [name, value] of Object.entries(scope))
    if (!(name in globalThis))
      Object.defineProperty(globalThis, name, { value, writable: true, configurable: true })
  Object.defineProperty(globalThis, Symbol.for(LOADER), { value: loader })
  // Not by `wrap`, whose three frames would push the program's out of a stack.
  const nodeRequire = Reflect.get(Module.prototype, 'require') as (specifier: unknown) => unknown
  Module.prototype.require = function (this: Partial<Module> | undefined, specifier: unknown): unknown {
    const parent = this?.filename
    if (typeof specifier !== 'string' || !parent) return nodeRequire.call(this, specifier)
    const loaded = loader.require(specifier, parent)
    if (loaded) return loaded.exports
    try {
      return nodeRequire.call(this, specifier)
    } catch (error) {
      const instead = loader.requireAfter(error, specifier, parent)
      if (instead) return instead.exports
      throw error
    }
  }
  dropTypelessWarning()
}

/** Node warns of an ES module whose `package.json` has no `type`, and loads it all the same. */
function dropTypelessWarning(): void {
  const emit = process.emitWarning.bind(process) as (...args: unknown[]) => void
  process.emitWarning = (...args: unknown[]): void => {
    if ((args[1] as { code?: unknown } | undefined)?.code !== 'MODULE_TYPELESS_PACKAGE_JSON') emit(...args)
  }
}

interface Rule {
  readonly url: string
  readonly specifiers: readonly string[]
  readonly hasComputedImport: boolean
  /** The start of a module's URL, up to where the specifier goes. */
  readonly standIn: string
}

type Context = { readonly parentURL?: string | undefined; readonly conditions: Iterable<string> }
type Resolve = (
  specifier: string,
  context: Context,
  next: (specifier: string, context: Context) => unknown,
) => unknown

/** Sends some of the `import()` calls of `file` to the loader: `specifiers`, and any computed path of a TypeScript file. */
export function redirectImports(
  file: string,
  specifiers: readonly string[],
  hasComputedImport: boolean,
): void {
  // `import()` awaits a module that exports `then`, so this one can stand in for any other.
  const standIn = moduleUrl(`export const then = (...ends) => load().then(...ends)
    const load = () => globalThis[Symbol.for('${LOADER}')].import(specifier, ${JSON.stringify(file)})
    const specifier = `)
  const rule: Rule = { url: pathToFileURL(file).href, specifiers, hasComputedImport, standIn }
  const { registerHooks } = Module as { registerHooks?: (hooks: { resolve: Resolve }) => void }
  if (registerHooks) return registerHooks({ resolve: hookFor(rule) })
  // Node 20 runs hooks in another thread, which is sent the text of these two. So they use nothing outside themselves.
  Module.register(
    moduleUrl(`(${dropTypelessWarning.toString()})()
      export const resolve = (${hookFor.toString()})(${JSON.stringify(rule)})`),
  )
}

function hookFor({ url, specifiers, hasComputedImport, standIn }: Rule): Resolve {
  return (specifier, context, next) => {
    const isOurs =
      context.parentURL?.split(/[?#]/)[0] === url &&
      [...context.conditions].includes('import') &&
      (specifiers.includes(specifier) || (hasComputedImport && /\.[cm]?ts(?:[?#]|$)/.test(specifier)))
    if (!isOurs) return next(specifier, context)
    return { url: standIn + encodeURIComponent(JSON.stringify(specifier)), shortCircuit: true }
  }
}
