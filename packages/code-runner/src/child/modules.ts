import { createRequire, Module } from 'node:module'
import { dirname } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { isTypeScript } from '../wire/source-files.js'
import { findFile, type FoundFile, type Importer, urlOf, type Way } from './files/find-file.js'
import { missingExport, type Namespace } from './files/loadable.js'
import { importFrom, resolverFrom } from './files/node-import.js'
import { importFile, requireFile, type WorkspaceFile, type WorkspaceFiles } from './files/workspace-files.js'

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
  /** A static import of what Node loads, in a file that is being required. */
  loadNow(specifier: string): unknown
  find(specifier: string, way: Way): FoundFile | undefined
  /** The workspace's file that `specifier` means, compiled but not run. Undefined for what Node loads. */
  open(specifier: string, way: Way): WorkspaceFile | undefined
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

export function createModules(filename: string, shared: Shared, query = ''): Modules {
  const { advice, files } = shared
  const nodeRequire = createRequire(filename)
  // A script that is also a library looks at `module.parent` or `require.main` to tell how it was started.
  const module = Object.assign(new Module(filename, shared.main), { filename, require })
  const main = shared.main ?? module
  if (main !== module) module.paths = nodeRequire.resolve.paths('package') ?? []
  const importer: Importer = {
    filename,
    resolved,
    imported,
    prefersTypeScript: main !== module && isTypeScript(filename),
  }
  let nodeImport: ReturnType<typeof importFrom> | undefined
  let nodeResolve: ReturnType<typeof resolverFrom> | undefined
  const find = (specifier: string, way: Way): FoundFile | undefined => findFile(specifier, importer, way)
  const resolveImport = (specifier: string): string => (nodeResolve ??= resolverFrom(filename))(specifier)

  function resolved(specifier: string): string | undefined {
    try {
      return nodeRequire.resolve(specifier)
    } catch {
      return undefined
    }
  }

  function imported(specifier: string): string | undefined {
    try {
      return fileURLToPath(resolveImport(specifier))
    } catch {
      return undefined
    }
  }

  function open(specifier: string, way: Way): WorkspaceFile | undefined {
    const found = find(specifier, way)
    return found && files?.open(found, way)
  }

  function resolve(specifier: string, options?: { paths?: string[] }): string {
    const found = options ? undefined : find(specifier, 'require')
    return found?.file ?? nodeRequire.resolve(specifier, options)
  }

  function unknownModule(specifier: string, { code, message }: Error & { code: string }): Error {
    // A file's own code may look for Node's words.
    const kind = main !== module && message.startsWith('Cannot find package') ? 'package' : 'module'
    const isFile = /^[./]/.test(specifier) || find(`./${specifier}`, 'require') !== undefined
    return Object.assign(new Error(`Cannot find ${kind} '${specifier}'. ${advice(isFile)}`), { code })
  }

  function require(specifier: string): unknown {
    const found = typeof specifier === 'string' ? find(specifier, 'require') : undefined
    const file = found && files?.open(found, 'require')
    if (file) return requireFile(file)
    try {
      return nodeRequire(found && !resolved(specifier) ? found.file : specifier)
    } catch (error) {
      const unlinkable = found && files?.openUnrequirable(found, error)
      if (unlinkable) return requireFile(unlinkable)
      // A module that exists and lacks a dependency of its own keeps Node's error, which names that dependency.
      throw isNotFound(error) && !found && !resolved(specifier) ? unknownModule(specifier, error) : error
    }
  }

  async function importByNode(specifier: string, options: unknown, found?: FoundFile): Promise<Namespace> {
    nodeImport ??= importFrom(filename)
    try {
      return await nodeImport(specifier, options)
    } catch (error) {
      if (!found || !isNotFound(error)) throw error
      // TypeScript leaves out extensions and `/index.js`, which Node's `import` does not fill in.
      return await nodeImport(urlOf(found), options)
    }
  }

  async function namespaceOf(specifier: string, options: unknown): Promise<Namespace> {
    const found = find(specifier, 'import')
    const file = found && files?.open(found, 'import')
    if (file) return await importFile(file)
    if (specifier.endsWith('.json') && resolved(specifier)) {
      const data: unknown = nodeRequire(specifier)
      return Object.assign({}, data, { default: data })
    }
    try {
      return await importByNode(specifier, options, found)
    } catch (error) {
      const unlinkable = found && (await files?.openUnimportable(found))
      if (unlinkable) return await importFile(unlinkable)
      if (found || !isNotFound(error)) throw error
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
        return pathToFileURL(filename).href + query
      },
      resolve: resolveImport,
    },
    find,
    open,
    loadNow: specifier => require(find(specifier, 'import')?.file ?? specifier),
    async load(specifier, options, names = []) {
      const namespace = await namespaceOf(String(specifier), options)
      const missing = names.find(name => !(name in namespace))
      if (missing === undefined) return namespace
      // Node finds a CommonJS module's names by reading its text, and misses those that are computed.
      const whole: Namespace = { ...(Object(namespace.default) as Namespace), ...namespace }
      if (names.every(name => name in whole)) return whole
      throw missingExport(String(specifier), missing, whole)
    },
  }
}

function isNotFound(error: unknown): error is Error & { code: string } {
  return error instanceof Error && 'code' in error && NOT_FOUND.includes(String(error.code))
}
