import { Module } from 'node:module'
import { extname, relative, sep } from 'node:path'
import { compileFunction } from 'node:vm'
import { MODULES, PROGRAM_FILE } from '../../wire/program-names.js'
import { type CompiledFile, IMPORTS, isSourceFile, isTypeScript } from '../../wire/source-files.js'
import type { Modules } from '../modules.js'
import { CommonJsFile } from './commonjs-file.js'
import type { Compiler } from './compiler.js'
import type { FoundFile, Way } from './find-file.js'
import { JavaScriptFiles } from './javascript-files.js'
import { inRunningOrder, type Namespace } from './loadable.js'
import { ModuleFile } from './module-file.js'
import { prepareNode, redirectImports } from './node-hooks.js'
import { besideOf, canImport, canRequire, mayBeLinkFailure } from './node-import.js'
import { filesInStack } from './stack-sources.js'

export type WorkspaceFile = CommonJsFile | ModuleFile

/** `require.extensions`, and Node's own entries in it. */
const { _extensions: extensions } = Module as unknown as { _extensions: Record<string, unknown> }
const nodesExtensions = { ...extensions }

/** The files that a run has imported and that Node cannot load: TypeScript, and JavaScript that it cannot link. */
export class WorkspaceFiles {
  readonly #workspace: string
  readonly #scope: Record<string, unknown>
  readonly #compiler: Compiler
  readonly #modulesOf: (file: string, query?: string) => Modules
  /** Undefined for a file that turned out to be Node's to load. */
  readonly #opened = new Map<string, WorkspaceFile | undefined>()
  /** The files whose frames the host places by what it compiled. */
  readonly #compiled = new Set<string>()
  /** Unset until the run imports a file. */
  #javaScript: JavaScriptFiles | undefined

  constructor(
    workspace: string,
    scope: Record<string, unknown>,
    compiler: Compiler,
    modulesOf: (file: string, query?: string) => Modules,
  ) {
    this.#workspace = workspace
    this.#scope = scope
    this.#compiler = compiler
    this.#modulesOf = modulesOf
  }

  /** Compiles the file, once, and runs none of it. Undefined for what Node loads. */
  open({ file, query }: FoundFile, way: Way): WorkspaceFile | undefined {
    const key = `${file}\0${query}`
    const known = this.#opened.get(key)
    if (this.#opened.has(key) && !(known instanceof CommonJsFile && known.isForgotten)) return known
    if (!this.#pathOf(file)) return undefined
    this.#javaScript ??= this.#prepare()
    // A hook that the program has put in `require.extensions` compiles the file itself.
    const extension = isTypeScript(file) ? extname(file) : '.js'
    if (way === 'require' && extensions[extension] !== nodesExtensions[extension]) return undefined
    if (!this.#javaScript.needsLoader(file)) return undefined
    const modules = this.#modulesOf(file, query)
    // Node has loaded it for a package or by a hook, and there must be no second instance.
    if (modules.commonJs.require.cache[file]?.loaded && !isTypeScript(file)) return undefined
    const imports = {}
    const compiled = this.#compile(modules, imports)
    const opened =
      compiled?.type === 'module'
        ? new ModuleFile(compiled, modules, imports)
        : compiled && new CommonJsFile(compiled.body, modules)
    this.#opened.set(key, opened)
    return opened
  }

  /** For a file that Node failed to import. Undefined if the failure came from running it, which must not happen twice. */
  async openUnimportable(found: FoundFile): Promise<WorkspaceFile | undefined> {
    if (!this.#javaScript || !this.#pathOf(found.file) || (await canImport(found.file))) return undefined
    const unlinkable: string[] = []
    for (const file of this.#javaScript.graphOf(found.file))
      if (!(await canImport(file))) unlinkable.push(file)
    this.#javaScript.take(unlinkable)
    return this.open(found, 'import')
  }

  /** The same for `require`. */
  openUnrequirable(found: FoundFile, error: unknown): WorkspaceFile | undefined {
    if (!mayBeLinkFailure(error)) return undefined
    if (!this.#javaScript || !this.#pathOf(found.file) || canRequire(found.file)) return undefined
    this.#javaScript.take(this.#javaScript.graphOf(found.file).filter(file => !canRequire(file)))
    return this.open(found, 'require')
  }

  /** Sends the host the text of the files in `stack` that Node ran. */
  showSources(stack: string): void {
    for (const [name, file] of filesInStack(stack)) {
      const path = this.#pathOf(file)
      const isCompiled = this.#compiled.has(name) && this.#javaScript?.needsLoader(file)
      // This script, which is bundled as CommonJS, may lie in the workspace.
      if (path && !isCompiled && file !== __filename) this.#compiler.show(name, file, path)
    }
  }

  /** A source file's name in messages. Undefined for a package's files, and for JavaScript outside the workspace. */
  #pathOf(file: string): string | undefined {
    const parts = relative(this.#workspace, file).split(sep)
    if (!isSourceFile(file) || parts.includes('node_modules')) return undefined
    if (parts[0] === '..') return isTypeScript(file) ? file : undefined
    const path = parts.join('/')
    return path === PROGRAM_FILE ? `./${path}` : path
  }

  #prepare(): JavaScriptFiles {
    // From a name of its own, so that what is passed back to Node is not redirected again.
    const byFolder = new Map<string, Modules>()
    const near = (file: string): Modules => {
      const beside = besideOf(file)
      const modules = byFolder.get(beside) ?? this.#modulesOf(beside)
      byFolder.set(beside, modules)
      return modules
    }
    const isJavaScript = (file: string): boolean => !isTypeScript(file) && this.#pathOf(file) !== undefined
    prepareNode(this.#scope, {
      require: (specifier, parent) => {
        const file = isJavaScript(parent) && near(parent).open(specifier, 'require')
        return file ? { exports: requireFile(file) } : undefined
      },
      requireAfter: (error, specifier, parent) => {
        const found = isJavaScript(parent) && near(parent).find(specifier, 'require')
        const file = found && this.openUnrequirable(found, error)
        return file ? { exports: requireFile(file) } : undefined
      },
      import: (specifier, parent) => near(parent).load(specifier),
    })
    return new JavaScriptFiles({
      find: (specifier, file) => {
        const found = near(file).find(specifier, 'import')
        return found && this.#pathOf(found.file) ? found : undefined
      },
      parseImports: file => this.#parseImports(file),
      redirect: redirectImports,
    })
  }

  #parseImports(file: string): string[] {
    try {
      const compiled = this.#compile(this.#modulesOf(file), {})
      return compiled?.type === 'module' ? compiled.requests.map(({ specifier }) => specifier) : []
    } catch {
      // The syntax error is reported when the file is loaded.
      return []
    }
  }

  #compile(modules: Modules, imports: object): CompiledFile | undefined {
    const filename = modules.commonJs.__filename
    this.#compiled.add(filename)
    const code = this.#compiler.compile(filename, this.#pathOf(filename) ?? filename)
    if (code === undefined) return undefined
    const names = { ...modules.commonJs, ...this.#scope, [MODULES]: modules, [IMPORTS]: imports }
    const make = compileFunction(code, Object.keys(names), { filename }) as (
      ...values: unknown[]
    ) => CompiledFile
    return make(...Object.values(names))
  }
}

/** Each import walks the whole graph and waits only for files' own code, so two that overlap cannot block each other. */
export async function importFile(file: WorkspaceFile): Promise<Namespace> {
  // `import()` runs nothing before its caller's next statement.
  await Promise.resolve()
  for (const loadable of inRunningOrder(file)) if (!loadable.hasRun) await loadable.run(true)
  return file.namespace()
}

export function requireFile(file: WorkspaceFile): unknown {
  const order = inRunningOrder(file).filter(({ hasRun }) => !hasRun)
  const refusal = order.find(({ requireRefusal }) => requireRefusal)?.requireRefusal
  if (refusal) throw Object.assign(new Error(refusal), { code: 'ERR_REQUIRE_ASYNC_MODULE' })
  for (const loadable of order) void loadable.run(false)
  return file.required()
}
