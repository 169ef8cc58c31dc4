import { createRequire, isBuiltin, Module } from 'node:module'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { PROGRAM_FILE } from '../wire/program-names.js'

type Namespace = Record<string, unknown>
type Import = (specifier: string, options?: unknown) => Promise<Namespace>

/** A program's way to other code, as if it were a file in the current folder. */
export interface Modules {
  readonly commonJs: Record<string, unknown>
  readonly meta: object
  /** `import()`. A static import also gives the `names` that the module must export. */
  load(specifier: unknown, options?: unknown, names?: readonly string[]): Promise<Namespace>
}

const NOT_FOUND = [
  'MODULE_NOT_FOUND',
  'ERR_MODULE_NOT_FOUND',
  'ERR_UNKNOWN_BUILTIN_MODULE',
  'ERR_UNSUPPORTED_ESM_URL_SCHEME',
  'ERR_UNSUPPORTED_DIR_IMPORT',
  'ERR_INVALID_MODULE_SPECIFIER',
  'ERR_PACKAGE_IMPORT_NOT_DEFINED',
]

export function createModules(advice: () => string): Modules {
  const dirname = process.cwd()
  const filename = join(dirname, PROGRAM_FILE)
  const nodeRequire = createRequire(filename)
  const module = { exports: {} }
  let nodeImport: Import | undefined

  function resolved(specifier: string): string | undefined {
    try {
      return nodeRequire.resolve(specifier)
    } catch {
      return undefined
    }
  }

  function unknownModule(specifier: string, code: string): Error {
    return Object.assign(new Error(`Cannot find module '${specifier}'. ${advice()}`), { code })
  }

  function require(specifier: string): unknown {
    try {
      return nodeRequire(specifier)
    } catch (error) {
      // A module that exists and lacks a dependency of its own keeps Node's error, which names that dependency.
      throw isNotFound(error) && !resolved(specifier) ? unknownModule(specifier, error.code) : error
    }
  }

  async function namespaceOf(specifier: string, options: unknown): Promise<Namespace> {
    if (specifier.endsWith('.json') && resolved(specifier)) {
      const data: unknown = nodeRequire(specifier)
      return Object.assign({}, data, { default: data })
    }
    nodeImport ??= importFrom(filename)
    try {
      return await nodeImport(specifier, options)
    } catch (error) {
      if (!isNotFound(error)) throw error
      // TypeScript leaves out extensions and `/index.js`, which only `require` fills in.
      const path = isBuiltin(specifier) ? undefined : resolved(specifier)
      if (path) return await nodeImport(pathToFileURL(path).href, options)
      throw error.code === 'ERR_MODULE_NOT_FOUND' && !error.message.includes(filename)
        ? error
        : unknownModule(specifier, error.code)
    }
  }

  return {
    commonJs: {
      require: Object.assign(require, nodeRequire, { main: module }),
      module,
      exports: module.exports,
      __dirname: dirname,
      __filename: filename,
    },
    meta: {
      dirname,
      filename,
      main: true,
      get url(): string {
        return pathToFileURL(filename).href
      },
    },
    async load(specifier, options, names = []) {
      const namespace = await namespaceOf(String(specifier), options)
      const missing = names.find(name => !(name in namespace))
      if (missing === undefined) return namespace
      // Node finds a CommonJS module's names by reading its text, and misses those that are computed.
      const whole: Namespace = { ...(Object(namespace.default) as Namespace), ...namespace }
      if (names.every(name => name in whole)) return whole
      throw new SyntaxError(`The module '${String(specifier)}' has no export named '${missing}'`)
    },
  }
}

function isNotFound(error: unknown): error is Error & { code: string } {
  return error instanceof Error && 'code' in error && NOT_FOUND.includes(String(error.code))
}

/** An `import()` that resolves from `filename`. The ways that `node:vm` offers print an experimental warning. */
function importFrom(filename: string): Import {
  const holder = new Module(filename) as Module & { _compile(source: string, filename: string): void }
  holder._compile('module.exports = (specifier, options) => import(specifier, options)', filename)
  return holder.exports as Import
}
