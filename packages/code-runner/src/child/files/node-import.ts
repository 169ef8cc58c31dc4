import { Module } from 'node:module'
import { dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'

type Import = (specifier: string, options?: unknown) => Promise<Record<string, unknown>>

/** A file that need not exist, from which every specifier means what it does from `filename`. */
export const besideOf = (filename: string): string => join(dirname(filename), '$oda$.mjs')

/** An `import()` that resolves from `filename`. The ways that `node:vm` offers print an experimental warning. */
export function importFrom(filename: string): Import {
  return exportsOf('module.exports = (specifier, options) => import(specifier, options)', filename) as Import
}

/** Node's `import.meta.resolve` for `filename`. Only an ES module in its folder can have it. */
export function resolverFrom(filename: string): (specifier: string) => string {
  const beside = besideOf(filename)
  const { meta } = exportsOf('export const meta = import.meta', beside, 'module') as { meta: ImportMeta }
  return specifier => {
    try {
      return meta.resolve(specifier)
    } catch (error) {
      if (error instanceof Error) error.message = error.message.replace(beside, () => filename)
      throw error
    }
  }
}

function exportsOf(source: string, filename: string, format?: 'module'): unknown {
  const holder = new Module(filename) as Module & { _compile(...args: unknown[]): void }
  holder._compile(source, filename, format)
  return holder.exports
}

export const moduleUrl = (source: string): string => `data:text/javascript,${encodeURIComponent(source)}`

const LINKED = 'ODA_LINKED'
const LINK_FAILURE = /^ERR_(?:MODULE_NOT_FOUND|IMPORT_|PACKAGE_|UNSUPPORTED_DIR|UNKNOWN_FILE|VM_MODULE_LINK)/
/** Node keeps each module by its name, so every trial needs a new one. */
let trials = 0

/** A module that has Node parse and link `file`. None of that runs, since the import before it throws. */
function trialOf(file: string): string {
  const stop = moduleUrl(`throw Object.assign(new Error(), { code: '${LINKED}' })`)
  return [stop, pathToFileURL(file).href].map(url => `import ${JSON.stringify(url)}`).join('\n')
}

const codeOf = (error: unknown): string =>
  error instanceof Error && 'code' in error ? String(error.code) : ''

/** A file's own code can throw the same, so only a trial can tell for certain. */
export const mayBeLinkFailure = (error: unknown): boolean =>
  error instanceof SyntaxError || LINK_FAILURE.test(codeOf(error))

export async function canImport(file: string): Promise<boolean> {
  try {
    await importFrom(file)(moduleUrl(trialOf(file)))
    return true
  } catch (error) {
    return codeOf(error) === LINKED
  }
}

/** A top-level `await` or a cycle also stops `require`, but the file stays Node's, which can still import it. */
export function canRequire(file: string): boolean {
  try {
    exportsOf(trialOf(file), `${besideOf(file)}.${trials++}.mjs`, 'module')
    return true
  } catch (error) {
    return !mayBeLinkFailure(error)
  }
}
