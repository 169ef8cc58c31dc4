import { readFileSync } from 'node:fs'
import { type ModuleExportName, type Program, parseSync, type Span, Visitor } from 'oxc-parser'

/** An export of another module, or `*` for all of it. */
export interface Link {
  readonly from: string
  readonly name: string
}

/** A place in a declaration that names something: a name in scope, or `import('./file.js').Name`. */
export interface Mention extends Span {
  readonly target: Link | string
}

interface Declaration extends Span {
  readonly mentions: readonly Mention[]
}

/** A `.d.ts` file, without comments and private members. */
export interface DeclarationFile {
  readonly path: string
  readonly source: string
  /** A name has several declarations if it is overloaded, or is both a type and a value. */
  readonly declared: Map<string, Declaration[]>
  readonly imported: Map<string, Link & { readonly typeOnly: boolean }>
  readonly exported: Map<string, { readonly target: Link | string; readonly typeOnly: boolean }>
  /** The modules of its `export *` statements. */
  readonly exportsAllOf: { readonly from: string; readonly typeOnly: boolean }[]
}

const nameOf = (node: ModuleExportName): string => (node.type === 'Literal' ? node.value : node.name)

export function readDeclarationFile(path: string): DeclarationFile {
  const source = publicSource(path)
  const { program } = parseSync(path, source)
  const file: DeclarationFile = {
    path,
    source,
    declared: new Map(),
    imported: new Map(),
    exported: new Map(),
    exportsAllOf: [],
  }
  for (const statement of program.body) {
    if (statement.type === 'ImportDeclaration') {
      for (const each of statement.specifiers) {
        const isNamed = each.type === 'ImportSpecifier'
        file.imported.set(each.local.name, {
          from: statement.source.value,
          name: isNamed ? nameOf(each.imported) : each.type === 'ImportDefaultSpecifier' ? 'default' : '*',
          typeOnly: statement.importKind === 'type' || (isNamed && each.importKind === 'type'),
        })
      }
    } else if (statement.type === 'ExportAllDeclaration' && !statement.exported) {
      file.exportsAllOf.push({ from: statement.source.value, typeOnly: statement.exportKind === 'type' })
    } else if (statement.type === 'ExportAllDeclaration' || statement.type === 'ExportDefaultDeclaration') {
      throw new Error(`${path} has a default export or an \`export * as\`. Name each export instead.`)
    } else if (statement.type === 'ExportNamedDeclaration' && !statement.declaration) {
      const from = statement.source?.value
      for (const { local, exported, exportKind } of statement.specifiers)
        file.exported.set(nameOf(exported), {
          target: from ? { from, name: nameOf(local) } : nameOf(local),
          typeOnly: statement.exportKind === 'type' || exportKind === 'type',
        })
    } else {
      const isExported = statement.type === 'ExportNamedDeclaration'
      const node = (isExported && statement.declaration) || statement
      for (const each of node.type === 'VariableDeclaration' ? node.declarations : [node]) {
        if (!('id' in each) || each.id?.type !== 'Identifier') continue
        const { name, start } = each.id
        const own = { target: name, start, end: start + name.length }
        const mentions = [own, ...mentionsIn({ ...program, body: [statement] })]
        const declaration = { start: node.start, end: node.end, mentions }
        file.declared.set(name, [...(file.declared.get(name) ?? []), declaration])
        if (isExported) file.exported.set(name, { target: name, typeOnly: false })
      }
    }
  }
  return file
}

function mentionsIn(program: Program): Mention[] {
  const mentions: Mention[] = []
  const typeParameters = new Set<unknown>()
  type Name = Span & { type: string; name?: unknown; left?: unknown; object?: unknown }
  /** Of `z.core.$strict`, only `z` is a name in scope. */
  const headOf = (node: Name): Name => {
    const outer = (node.left ?? node.object) as Name | undefined
    return outer ? headOf(outer) : node
  }
  const add = (node: Name | null): void => {
    const head = node && headOf(node)
    if (typeof head?.name === 'string') mentions.push({ target: head.name, start: head.start, end: head.end })
  }
  new Visitor({
    TSTypeParameter: node => void typeParameters.add(node.name.name),
    TSMappedType: node => void typeParameters.add(node.key.name),
    TSTypeReference: node => add(node.typeName),
    TSTypeQuery: node => add(node.exprName),
    TSInterfaceHeritage: node => add(node.expression),
    TSClassImplements: node => add(node.expression),
    ClassDeclaration: node => add(node.superClass),
    TSPropertySignature: node => add(node.computed ? node.key : null),
    TSImportType({ source, qualifier, start }) {
      const head = qualifier && headOf(qualifier)
      if (head)
        mentions.push({ target: { from: source.value, name: String(head.name) }, start, end: head.end })
    },
  }).visit(program)
  return mentions.filter(({ target }) => !typeParameters.has(target))
}

function publicSource(path: string): string {
  const source = readFileSync(path, 'utf8')
  const { comments, program } = parseSync(path, source)
  const unwanted: Span[] = [...comments]
  new Visitor({
    ClassBody: ({ body }) =>
      void unwanted.push(
        ...body.filter(
          member =>
            'accessibility' in member &&
            member.accessibility === 'private' &&
            !('kind' in member && member.kind === 'constructor'),
        ),
      ),
  }).visit(program)
  return unwanted
    .toSorted((a, b) => a.start - b.start)
    .reduceRight((text, { start, end }) => text.slice(0, start) + text.slice(end), source)
    .replace(/\n\s*\n/g, '\n')
}
