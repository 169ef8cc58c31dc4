import { relative, sep } from 'node:path'
import { compileFunction } from 'node:vm'
import { MODULES, PROGRAM_FILE } from '../../wire/program-names.js'
import { type CompiledFile, IMPORTS, isSourceFile, isTypeScript } from '../../wire/source-files.js'
import type { Modules } from '../modules.js'
import { CommonJsFile } from './commonjs-file.js'
import type { Compiler } from './compiler.js'
import type { FoundFile } from './find-file.js'
import { inRunningOrder, type Namespace } from './loadable.js'
import { ModuleFile } from './module-file.js'

export type WorkspaceFile = CommonJsFile | ModuleFile

/** The files that a run has imported. They are not left to Node, which could give them no `tools` and, in 20, no types. */
export class WorkspaceFiles {
  readonly #workspace: string
  readonly #scope: Record<string, unknown>
  readonly #compiler: Compiler
  /** Undefined for a file that turned out to be Node's to load. */
  readonly #opened = new Map<string, WorkspaceFile | undefined>()

  constructor(workspace: string, scope: Record<string, unknown>, compiler: Compiler) {
    this.#workspace = workspace
    this.#scope = scope
    this.#compiler = compiler
  }

  /** Compiles the file, once, and runs none of it. Undefined for what Node loads: packages, and JavaScript elsewhere. */
  open({ file, query }: FoundFile, modulesOf: (file: string) => Modules): WorkspaceFile | undefined {
    const key = `${file}\0${query}`
    const known = this.#opened.get(key)
    if (this.#opened.has(key) && !(known instanceof CommonJsFile && known.isForgotten)) return known
    const parts = relative(this.#workspace, file).split(sep)
    const isOutside = parts[0] === '..'
    if (!isSourceFile(file) || parts.includes('node_modules') || (isOutside && !isTypeScript(file)))
      return undefined
    const modules = modulesOf(file)
    // A package has required it, and there must be no second instance.
    if (modules.commonJs.require.cache[file] && !isTypeScript(file)) return undefined
    const path = isOutside ? file : parts.join('/')
    const code = this.#compiler.compile(file, path === PROGRAM_FILE ? `./${path}` : path)
    const opened = code === undefined ? undefined : this.#create(code, file, modules)
    this.#opened.set(key, opened)
    return opened
  }

  #create(code: string, filename: string, modules: Modules): WorkspaceFile {
    const imports = {}
    const names = { ...modules.commonJs, ...this.#scope, [MODULES]: modules, [IMPORTS]: imports }
    const make = compileFunction(code, Object.keys(names), { filename }) as (
      ...values: unknown[]
    ) => CompiledFile
    const compiled = make(...Object.values(names))
    return compiled.type === 'module'
      ? new ModuleFile(compiled, modules, imports)
      : new CommonJsFile(compiled.body, modules)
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
