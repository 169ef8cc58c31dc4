import { dirname, relative } from 'node:path/posix'
import type { DeclarationFile, Mention } from './declaration-files.js'
import { BuiltPackages, type Origin } from './packages.js'

const LONGEST_INLINE_BRACES = 70

const keyOf = (origin: Origin): string => `${origin.file ? origin.file.path : origin.from} ${origin.name}`
const byText = (a: string, b: string): number => Number(a > b) - Number(a < b)

/**
 * The types of a built checkout, as files that compile by themselves: one under `exports/` for each export path but
 * `./internal`, and `declarations.d.ts` with all that those exports lead to.
 */
export function recordTypes(checkout: string): Record<string, string> {
  const packages = new BuiltPackages(checkout)
  const entries = [...packages.entries]
    .filter(([specifier]) => !specifier.endsWith('/internal'))
    .map(([specifier, path]) => ({ specifier, exported: path ? [...packages.exportsOf(path)] : [] }))
  const scope = new Scope(packages)
  for (const { exported } of entries) for (const [name, { origin }] of exported) scope.add(origin, name)
  const names = scope.uniqueNames()

  const files: Record<string, string> = { 'declarations.d.ts': scope.print(names) }
  for (const { specifier, exported } of entries) {
    const path = `exports/${specifier}.d.ts`
    const lines = exported.map(([name, { origin, typeOnly }]) => {
      const declared = names.get(keyOf(origin))
      return `  ${typeOnly ? 'type ' : ''}${declared === name ? name : `${declared} as ${name}`},\n`
    })
    files[path] = `export {\n${lines.join('')}} from '${relative(dirname(path), 'declarations.js')}'\n`
  }
  return files
}

/** Declarations of many files, brought into one. */
class Scope {
  readonly #members = new Map<string, { origin: Origin; wanted: string }>()
  readonly #globals = new Set<string>()

  constructor(private readonly packages: BuiltPackages) {}

  /** Adds a declaration and all that it mentions. `knownAs` names a library that is imported whole. */
  add(origin: Origin, knownAs: string): void {
    if (this.#members.has(keyOf(origin))) return
    const wanted = origin.name === '*' || origin.name === 'default' ? knownAs : origin.name
    this.#members.set(keyOf(origin), { origin, wanted })
    if (!origin.file) return
    for (const { target } of origin.file.declared.get(origin.name)?.flatMap(each => each.mentions) ?? []) {
      const name = typeof target === 'string' ? target : target.name
      const mentioned = this.packages.resolve(origin.file, target)
      if (mentioned) this.add(mentioned.origin, name)
      else this.#globals.add(name)
    }
  }

  /** A name that means several things gets its package added: `Layers$chat`. */
  uniqueNames(): Map<string, string> {
    const wantedNames = [...this.#members.values()].map(({ wanted }) => wanted)
    const taken = new Set(this.#globals)
    const names = new Map<string, string>()
    for (const [key, { origin, wanted }] of [...this.#members].toSorted(([a], [b]) => byText(a, b))) {
      const isShared = taken.has(wanted) || wantedNames.indexOf(wanted) !== wantedNames.lastIndexOf(wanted)
      const owner = (origin.file ? origin.owner : origin.from).replace(/\W/g, '_')
      let name = isShared ? `${wanted}$${owner}` : wanted
      while (taken.has(name)) name += '$'
      taken.add(name)
      names.set(key, name)
    }
    return names
  }

  print(names: ReadonlyMap<string, string>): string {
    const imports: string[] = []
    const byOwner = new Map<string, Map<string, string>>()
    for (const [key, { origin }] of this.#members) {
      const name = names.get(key) ?? origin.name
      if (origin.file) {
        const texts = byOwner.get(origin.owner) ?? new Map<string, string>()
        byOwner.set(origin.owner, texts.set(name, this.#textOf(origin.file, origin.name, names)))
      } else {
        const binding = origin.name === name ? name : `${origin.name} as ${name}`
        const clause = origin.name === '*' ? binding : `{ ${binding} }`
        imports.push(`import ${clause} from '${origin.from}'; export { ${name} };`)
      }
    }
    const inOrder = <Value>(map: Map<string, Value>): [string, Value][] =>
      [...map].toSorted(([a], [b]) => byText(a, b))
    const sections = inOrder(byOwner).map(([owner, texts]) =>
      [`// packages/${owner}`, ...inOrder(texts).map(([, text]) => text)].join('\n'),
    )
    return `${[imports.toSorted().join('\n'), ...sections].join('\n\n')}\n`
  }

  #textOf(file: DeclarationFile, name: string, names: ReadonlyMap<string, string>): string {
    const renamed = ({ target, start, end }: Mention): string => {
      const mentioned = this.packages.resolve(file, target)
      return (mentioned && names.get(keyOf(mentioned.origin))) ?? file.source.slice(start, end)
    }
    const texts = (file.declared.get(name) ?? []).map(({ start, end, mentions }) => {
      let text = ''
      let from = start
      for (const mention of mentions.toSorted((a, b) => a.start - b.start)) {
        text += file.source.slice(from, mention.start) + renamed(mention)
        from = mention.end
      }
      return `export ${compact(text + file.source.slice(from, end))}`
    })
    return texts.join('\n')
  }
}

/** Indents by two, and puts short object types on one line. */
function compact(declaration: string): string {
  return declaration
    .replace(/^declare /, '')
    .replace(/^( +)\1/gm, '$1')
    .replace(/\{\n[^{}]*\}/g, braces => {
      const inline = braces.replace(/;?\n *\}$/, ' }').replace(/\n */g, ' ')
      return inline.length <= LONGEST_INLINE_BRACES ? inline : braces
    })
}
