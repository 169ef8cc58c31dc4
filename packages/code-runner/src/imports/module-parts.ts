import type { ExportDefaultDeclaration, Node, Program } from 'oxc-parser'
import { type Edit, insert, replace } from '../program/edits.js'
import { DEFAULT_EXPORT, declaredDefault, importOptions, nameOf } from '../program/module-syntax.js'
import type { Renaming } from '../wire/source-files.js'
import { namesOf, referenceEdits } from './references.js'

/** A `ModuleRequest` as plain data, and where its statement starts. */
export interface Requested {
  readonly origin: number
  readonly specifier: string
  readonly options: object
  imports: Renaming[]
  readonly reexports: Renaming[]
  readonly star: boolean
}

export interface ModuleParts {
  readonly requests: readonly Requested[]
  /** The variable behind each export that the file defines itself. */
  readonly own: readonly (readonly [exported: string, local: string])[]
  /** These leave statements that can stand in a function body. */
  readonly edits: readonly Edit[]
}

/** Takes an ES module apart into what it imports, what it exports, and its code. */
export function moduleParts(program: Program, script: string): ModuleParts {
  const requests = program.body.flatMap(statement => requestOf(statement) ?? [])
  const imported = new Map(
    requests.flatMap(request => request.imports.map(([here, there]) => [here, { request, there }] as const)),
  )
  const references = referenceEdits(program, script, [...imported.keys()])
  const own: [string, string][] = []
  const onlyPassedOn = new Set<string>()
  for (const [exported, local] of program.body.flatMap(exportsOf)) {
    const source = imported.get(local)
    if (source) source.request.reexports.push([exported, source.there])
    else own.push([exported, local])
    if (source && !references.used.has(local)) onlyPassedOn.add(local)
  }
  // What is only passed on may be a type, which the other file does not have at run time.
  for (const request of requests)
    request.imports = request.imports.filter(([here]) => !onlyPassedOn.has(here))
  const edits = program.body.flatMap(statement => statementEdits(statement, script))
  return { requests, own, edits: [...edits, ...references.edits] }
}

function requestOf(statement: Node): Requested | undefined {
  if (!('source' in statement && statement.source && 'attributes' in statement)) return undefined
  const imports: Renaming[] = []
  const reexports: Renaming[] = []
  if (statement.type === 'ImportDeclaration') {
    for (const specifier of statement.specifiers) {
      const there = specifier.type === 'ImportSpecifier' ? nameOf(specifier.imported) : 'default'
      imports.push([specifier.local.name, specifier.type === 'ImportNamespaceSpecifier' ? null : there])
    }
  } else if (statement.type === 'ExportNamedDeclaration') {
    for (const { exported, local } of statement.specifiers) reexports.push([nameOf(exported), nameOf(local)])
  } else if (statement.exported) reexports.push([nameOf(statement.exported), null])
  return {
    origin: statement.start,
    specifier: statement.source.value,
    options: importOptions(statement.attributes),
    imports,
    reexports,
    star: statement.type === 'ExportAllDeclaration' && !statement.exported,
  }
}

function exportsOf(statement: Node): [exported: string, local: string][] {
  if (statement.type === 'ExportDefaultDeclaration')
    return [['default', declaredDefault(statement.declaration) ?? DEFAULT_EXPORT]]
  if (statement.type !== 'ExportNamedDeclaration' || statement.source) return []
  if (statement.declaration) return namesOf(statement.declaration).map(name => [name, name])
  return statement.specifiers.map(({ exported, local }) => [nameOf(exported), nameOf(local)])
}

function statementEdits(statement: Node, script: string): Edit[] {
  /** Keeps the lines, so that a stack that the program prints has the right ones. */
  const dropUpTo = (end: number, text = ''): Edit =>
    replace(statement.start, end, `;${script.slice(statement.start, end).replace(/[^\n]+/g, '')}${text}`)
  if (statement.type === 'ExportDefaultDeclaration') return defaultEdits(statement, dropUpTo)
  if (statement.type === 'ExportNamedDeclaration')
    return [dropUpTo(statement.declaration?.start ?? statement.end)]
  const isRequest = statement.type === 'ImportDeclaration' || statement.type === 'ExportAllDeclaration'
  return isRequest ? [dropUpTo(statement.end)] : []
}

function defaultEdits(
  { declaration }: ExportDefaultDeclaration,
  dropUpTo: (end: number, text?: string) => Edit,
): Edit[] {
  if (declaredDefault(declaration)) return [dropUpTo(declaration.start)]
  // The property gives a nameless function or class the name `default`.
  return [
    dropUpTo(declaration.start, `const ${DEFAULT_EXPORT} = { default: `),
    insert(declaration.end, ' }.default;'),
  ]
}
