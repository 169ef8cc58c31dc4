import { readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { type ModuleExportName, parseSync } from 'oxc-parser'

/** A name in another module. A `from` that is not relative is another package. */
interface Link {
  readonly from: string
  readonly name: string
}

/** A `.d.ts` file. */
export interface Module {
  readonly file: string
  /** The texts of what it declares under each name, without comments. */
  readonly declared: Map<string, string[]>
  readonly imported: Map<string, Link>
  /** A string is a name of its own, declared or imported. */
  readonly exported: Map<string, Link | string>
}

const nameOf = (node: ModuleExportName): string => (node.type === 'Literal' ? node.value : node.name)

export function linkedModule(module: Module, from: string): Module | undefined {
  if (!from.startsWith('.')) return undefined
  return readModule(join(dirname(module.file), from.replace(/\.js$/, '.d.ts')))
}

export function readModule(file: string): Module {
  const source = withoutComments(file)
  const module: Module = { file, declared: new Map(), imported: new Map(), exported: new Map() }
  for (const statement of parseSync(file, source).program.body) {
    if (statement.type === 'ImportDeclaration') {
      for (const each of statement.specifiers) {
        const name = each.type === 'ImportSpecifier' ? nameOf(each.imported) : '*'
        module.imported.set(each.local.name, { from: statement.source.value, name })
      }
    } else if (statement.type === 'ExportAllDeclaration') {
      const from = statement.source.value
      const all = linkedModule(module, from)
      if (!all) throw new Error(`${file} exports all of ${from}. Name what it exports instead.`)
      for (const name of all.exported.keys()) module.exported.set(name, { from, name })
    } else if (statement.type === 'ExportNamedDeclaration' && !statement.declaration) {
      const from = statement.source?.value
      for (const { local, exported } of statement.specifiers)
        module.exported.set(nameOf(exported), from ? { from, name: nameOf(local) } : nameOf(local))
    } else {
      const isExported = statement.type === 'ExportNamedDeclaration'
      const node = (isExported && statement.declaration) || statement
      const named = node.type === 'VariableDeclaration' ? node.declarations : [node]
      const text = source.slice(node.start, node.end).replace(/^declare /, '')
      for (const each of named) {
        if (!('id' in each) || each.id?.type !== 'Identifier') continue
        module.declared.set(each.id.name, [...(module.declared.get(each.id.name) ?? []), text])
        if (isExported) module.exported.set(each.id.name, each.id.name)
      }
    }
  }
  return module
}

function withoutComments(file: string): string {
  const source = readFileSync(file, 'utf8')
  const { comments } = parseSync(file, source)
  return comments
    .reduceRight((text, { start, end }) => text.slice(0, start) + text.slice(end), source)
    .replace(/\n\s*\n/g, '\n')
}
