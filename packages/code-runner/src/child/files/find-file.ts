import fs from 'node:fs'
import { isBuiltin } from 'node:module'
import { dirname, isAbsolute, join, resolve, sep } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'

const { realpathSync, statSync } = fs

const TYPESCRIPT = ['.ts', '.mts', '.cts']
const ONLY_HERE = ['.mjs', '.cjs']

/** The file that imports. */
export interface Importer {
  readonly filename: string
  /** Where `require` would find it. */
  resolved(specifier: string): string | undefined
  /** Where `import` would find a package or a `#name`. */
  imported(specifier: string): string | undefined
  /** Whether `./x` means `x.ts` even where there is an `x.js` or `x.json`. */
  readonly prefersTypeScript: boolean
}

export interface FoundFile {
  /** A real path. */
  readonly file: string
  /** As in `?v=2`, which asks for another instance. */
  readonly query: string
  /** Node's `import` would not find it, as when the specifier leaves out the extension. */
  readonly isCompleted: boolean
}

export type Way = 'import' | 'require'

/** Finds what Node would, and what TypeScript would. */
export function findFile(specifier: string, importer: Importer, way: Way): FoundFile | undefined {
  if (isBuiltin(specifier)) return undefined
  if (!specifier.startsWith('.') && !specifier.startsWith('file:') && !isAbsolute(specifier)) {
    const required = importer.resolved(specifier)
    // An installed package is Node's under any conditions, and resolving it again could repeat a warning.
    const isInstalled = !specifier.startsWith('#') && required?.includes(`${sep}node_modules${sep}`)
    const imported = way === 'import' && !isInstalled ? importer.imported(specifier) : undefined
    const file = imported && isFile(imported) ? imported : required
    return file ? { file, query: '', isCompleted: file !== imported } : undefined
  }
  // To `require` a specifier is a path, and to `import` a URL. Read as a path, it can name any file.
  const asPath =
    resolve(dirname(importer.filename), specifier) + (/(?:^|\/)\.{0,2}$/.test(specifier) ? '/' : '')
  const file = fileAt(asPath, importer)
  if (file) return { file, query: '', isCompleted: !isFile(asPath) }
  try {
    const url = new URL(specifier, pathToFileURL(importer.filename))
    const file = fileAt(fileURLToPath(url), importer)
    const isCompleted = !isFile(fileURLToPath(url))
    return file ? { file, query: url.search + url.hash, isCompleted } : undefined
  } catch {
    // Node's own import says what is wrong with it.
    return undefined
  }
}

export const urlOf = ({ file, query }: FoundFile): string => pathToFileURL(file).href + query

function fileAt(path: string, importer: Importer): string | undefined {
  const withAny = (stem: string, extensions: readonly string[]): string | undefined =>
    extensions.map(extension => stem + extension).find(isFile)
  const found =
    [path, path.replace(/\.([cm]?)js$/, '.$1ts')].find(isFile) ??
    (importer.prefersTypeScript ? withAny(path, TYPESCRIPT) : undefined) ??
    importer.resolved(path) ??
    withAny(path, [...TYPESCRIPT, ...ONLY_HERE]) ??
    withAny(join(path, 'index'), [...TYPESCRIPT, ...ONLY_HERE])
  return found && realpathSync(found)
}

function isFile(path: string): boolean {
  try {
    return statSync(path, { throwIfNoEntry: false })?.isFile() ?? false
  } catch {
    return false
  }
}
