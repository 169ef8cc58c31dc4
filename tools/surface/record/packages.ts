import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join, relative, sep } from 'node:path'
import { type DeclarationFile, type Link, readDeclarationFile } from './declaration-files.js'

interface Manifest {
  readonly name: string
  readonly exports: Readonly<Record<string, string | { readonly types: string }>>
}

/** Where a name is declared: in a file of ours, or in a library. */
export type Origin =
  | { readonly name: string; readonly file: DeclarationFile; readonly owner: string }
  | (Link & { readonly file?: undefined })

export interface Resolved {
  readonly origin: Origin
  /** Whether the way to it leads through an `import type` or `export type`. */
  readonly typeOnly: boolean
}

/** The built packages of a checkout. It follows names through imports and re-exports, across packages. */
export class BuiltPackages {
  /** Every export path, such as `@oda/mcp/config`, with its `.d.ts` file. A JSON file has none. */
  readonly entries = new Map<string, string | undefined>()
  readonly #folder: string
  readonly #files = new Map<string, DeclarationFile>()

  constructor(checkout: string) {
    this.#folder = join(checkout, 'packages')
    for (const name of readdirSync(this.#folder).toSorted()) {
      const path = join(this.#folder, name, 'package.json')
      if (!existsSync(path)) continue
      const manifest = JSON.parse(readFileSync(path, 'utf8')) as Manifest
      for (const [subpath, target] of Object.entries(manifest.exports)) {
        const types = typeof target === 'string' ? undefined : join(dirname(path), target.types)
        this.entries.set(manifest.name + subpath.slice(1), types)
      }
    }
  }

  exportsOf(path: string): Map<string, Resolved> {
    const file = this.#read(path)
    return new Map(
      this.#exportedNames(file)
        .toSorted()
        .map(name => [name, this.#exported(file, name)]),
    )
  }

  /** Nothing for a global name. */
  resolve(file: DeclarationFile, target: Link | string): Resolved | undefined {
    if (typeof target !== 'string') {
      const linked = this.#linked(file, target.from)
      if (linked) return this.#exported(linked, target.name)
      return { origin: { from: target.from, name: target.name }, typeOnly: false }
    }
    const link = file.imported.get(target)
    if (link) return through(link, this.resolve(file, link))
    if (!file.declared.has(target)) return undefined
    const [owner = ''] = relative(this.#folder, file.path).split(sep)
    return { origin: { name: target, file, owner }, typeOnly: false }
  }

  #exported(file: DeclarationFile, name: string): Resolved {
    const own = file.exported.get(name)
    const all = own
      ? undefined
      : file.exportsAllOf.find(({ from }) => this.#namesFrom(file, from).includes(name))
    const way = own ?? (all && { target: { from: all.from, name }, typeOnly: all.typeOnly })
    const resolved = way && through(way, this.resolve(file, way.target))
    if (!resolved) throw new Error(`${file.path} does not export ${name}. Is the build up to date?`)
    return resolved
  }

  #exportedNames(file: DeclarationFile): string[] {
    return [...file.exported.keys(), ...file.exportsAllOf.flatMap(({ from }) => this.#namesFrom(file, from))]
  }

  #namesFrom(file: DeclarationFile, from: string): string[] {
    const linked = this.#linked(file, from)
    if (!linked) throw new Error(`${file.path} exports all of ${from}. Name what it exports instead.`)
    return this.#exportedNames(linked)
  }

  #linked(file: DeclarationFile, from: string): DeclarationFile | undefined {
    const path = from.startsWith('.')
      ? join(dirname(file.path), from.replace(/\.js$/, '.d.ts'))
      : this.entries.get(from)
    return path === undefined ? undefined : this.#read(path)
  }

  #read(path: string): DeclarationFile {
    const file = this.#files.get(path) ?? readDeclarationFile(path)
    this.#files.set(path, file)
    return file
  }
}

function through(step: { readonly typeOnly: boolean }, rest: Resolved | undefined): Resolved | undefined {
  return rest && { ...rest, typeOnly: step.typeOnly || rest.typeOnly }
}
