import { createRequire, isBuiltin, Module } from 'node:module'
import { dirname } from 'node:path'
import { pathToFileURL } from 'node:url'
import { isTypeScript } from '../wire/source-files.js'
import { type Importer, findFile } from './files/find-file.js'
import { missingExport, type Namespace } from './files/loadable.js'
import { importFile, requireFile, type WorkspaceFile, type WorkspaceFiles } from './files/workspace-files.js'

type Import = (specifier: string, options?: unknown) => Promise<Namespace>

/** The way to other code of a file, or of a program, which counts as a file in the workspace. */
export interface Modules {
  readonly commonJs: {
    readonly require: ((specifier: string) => unknown) & Pick<NodeJS.Require, 'cache'>
    readonly module: Module
    readonly exports: object
    readonly __dirname: string
    readonly __filename: string
  }
  readonly meta: object
  /** `import()`. A static import also gives the `names` that the module must export. */
  load(specifier: unknown, options?: unknown, names?: readonly string[]): Promise<Namespace>
  /** The workspace's file that `specifier` means, compiled but not run. Undefined for what Node loads. */
  open(specifier: string): WorkspaceFile | undefined
}

/** What a program and the files that it imports share. */
interface Shared {
  /** For a module that was not found. `isFile` says that a file of that name would have been. */
  readonly advice: (isFile: boolean) => string
  readonly files: WorkspaceFiles | undefined
  /** The program's `module`. Unset while the program's own modules are made. */
  readonly main?: Module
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

export function createModules(filename: string, shared: Shared): Modules {
  const { advice, files } = shared
  const nodeRequire = createRequire(filename)
  // A script that is also a library looks at `module.parent` or `require.main` to tell how it was started.
  const module = Object.assign(new Module(filename, shared.main), { filename, require })
  const main = shared.main ?? module
  if (main !== module) module.paths = nodeRequire.resolve.paths('package') ?? []
  const importer: Importer = {
    filename,
    resolved,
    prefersTypeScript: main !== module && isTypeScript(filename),
  }
  let nodeImport: Import | undefined

  function resolved(specifier: string): string | undefined {
    try {
      return nodeRequire.resolve(specifier)
    } catch {
      return undefined
    }
  }

  function open(specifier: string): WorkspaceFile | undefined {
    const found = findFile(specifier, importer)
    return found && files?.open(found, file => createModules(file, { ...shared, main }))
  }

  function resolve(specifier: string, options?: { paths?: string[] }): string {
    const found = options ? undefined : findFile(specifier, importer)
    return found?.file ?? nodeRequire.resolve(specifier, options)
  }

  function unknownModule(specifier: string, { code, message }: Error & { code: string }): Error {
    // A file's own code may look for Node's words.
    const kind = main !== module && message.startsWith('Cannot find package') ? 'package' : 'module'
    const isFile = !/^[./]/.test(specifier) && findFile(`./${specifier}`, importer) !== undefined
    return Object.assign(new Error(`Cannot find ${kind} '${specifier}'. ${advice(isFile)}`), { code })
  }

  function require(specifier: string): unknown {
    const file = typeof specifier === 'string' ? open(specifier) : undefined
    if (file) return requireFile(file)
    try {
      return nodeRequire(specifier)
    } catch (error) {
      // A module that exists and lacks a dependency of its own keeps Node's error, which names that dependency.
      throw isNotFound(error) && !resolved(specifier) ? unknownModule(specifier, error) : error
    }
  }

  async function namespaceOf(specifier: string, options: unknown): Promise<Namespace> {
    const file = open(specifier)
    if (file) return await importFile(file)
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
        : unknownModule(specifier, error)
    }
  }

  return {
    commonJs: {
      require: Object.assign(require, nodeRequire, {
        main,
        resolve: Object.assign(resolve, nodeRequire.resolve),
      }),
      module,
      exports: module.exports as object,
      __dirname: dirname(filename),
      __filename: filename,
    },
    meta: {
      dirname: dirname(filename),
      filename,
      main: main === module,
      get url(): string {
        return pathToFileURL(filename).href
      },
      resolve(specifier: string): string {
        if (isBuiltin(specifier)) return specifier.replace(/^(?:node:)?/, 'node:')
        const isUrl = /^\.{0,2}\//.test(specifier) || URL.canParse(specifier)
        return (isUrl ? new URL(specifier, pathToFileURL(filename)) : pathToFileURL(resolve(specifier))).href
      },
    },
    open,
    async load(specifier, options, names = []) {
      const namespace = await namespaceOf(String(specifier), options)
      const missing = names.find(name => !(name in namespace))
      if (missing === undefined) return namespace
      // Node finds a CommonJS module's names by reading its text, and misses those that are computed.
      const whole: Namespace = { ...(Object(namespace.default) as Namespace), ...namespace }
      if (names.every(name => name in whole)) return whole
      throw missingExport(String(specifier), missing)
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
