import type { Node } from 'oxc-parser'
import { boundNames, withoutExport } from '../program/declarations.js'
import { declaredDefault, nameOf } from '../program/module-syntax.js'
import type { Oxc } from '../program/oxc.js'
import { parseFile } from '../program/parse-file.js'
import { describeFault } from '../program/strip-types.js'
import { isTypeScript } from '../wire/source-files.js'
import { Describer } from './describe.js'

/** A value that a file exports. */
export interface FileExport {
  /** `default` for the default export. */
  readonly exported: string
  /** The name that it has in the file, if any. */
  readonly local: string | undefined
  readonly description: string
  /** One line, which calls a value with no name `default`. */
  readonly signature: string
}

export type FileExports =
  | { readonly exports: FileExport[]; readonly total: number; readonly isScript: boolean }
  | { readonly problem: string; readonly line: number }

/** A name's value, and the statement that its doc comment stands above. */
interface Definition {
  readonly name: string
  readonly statement: Node
  readonly value?: Node | null | undefined
  readonly annotation?: Node | null | undefined
}

/** Reads the first `most` exports from the text alone. Types are left out, since a program needs no import for them. */
export function listExports(
  oxc: Oxc,
  { path, source, most }: { readonly path: string; readonly source: string; readonly most: number },
): FileExports {
  const file = parseFile(oxc, path, source, isTypeScript(path) ? 'ts' : 'js')
  if ('problem' in file) {
    const { problem, position } = describeFault(file, source)
    return { problem, line: position.line }
  }
  const { program, comments } = file.parsed
  const describer = new Describer(source, comments)
  const declared = firstByName(program.body.flatMap(statement => declaredBy(statement)))
  const types = new Set(program.body.flatMap(typesDeclaredBy))
  const isType = (name: string | undefined): boolean =>
    name !== undefined && types.has(name) && !declared.has(name)
  const all = [...firstByName(program.body.flatMap(exportedBy)).values()].filter(
    ({ value }) => !isType(identifierOf(value)),
  )
  const exports = all.slice(0, most).map(each => {
    const local = identifierOf(each.value) ?? (each.value ? declaredDefault(each.value) : undefined)
    const { statement, value, annotation } = (local === undefined ? undefined : declared.get(local)) ?? each
    return {
      exported: each.name,
      local,
      description: describer.description(statement) || describer.description(each.statement),
      signature: describer.signature(
        each.name === 'default' ? (local ?? each.name) : each.name,
        value,
        annotation,
      ),
    }
  })
  const isScript = all.length === 0 && !program.body.some(({ type }) => type.startsWith('Export'))
  return { exports, total: all.length, isScript }
}

/** Of a function's overloads, the first has the doc comment. */
function firstByName(definitions: readonly Definition[]): Map<string, Definition> {
  const byName = new Map<string, Definition>()
  for (const each of definitions) if (!byName.has(each.name)) byName.set(each.name, each)
  return byName
}

function declaredBy(statement: Node): Definition[] {
  const node = withoutExport(statement)
  if ('declare' in node && node.declare) return []
  if (node.type === 'VariableDeclaration') {
    return node.declarations.flatMap(({ id, init }) =>
      id.type === 'Identifier'
        ? [{ name: id.name, statement, value: init, annotation: id.typeAnnotation }]
        : boundNames(id).map(name => ({ name, statement })),
    )
  }
  const isOther = node.type === 'TSEnumDeclaration' || node.type === 'TSDeclareFunction'
  const name = isOther ? node.id?.name : declaredDefault(node)
  return name === undefined ? [] : [{ name, statement, value: node }]
}

function typesDeclaredBy(statement: Node): string[] {
  const node = withoutExport(statement)
  return node.type === 'TSInterfaceDeclaration' || node.type === 'TSTypeAliasDeclaration'
    ? [node.id.name]
    : []
}

function exportedBy(statement: Node): Definition[] {
  if (statement.type === 'ExpressionStatement') return assignedBy(statement, statement.expression)
  if (statement.type === 'TSExportAssignment') return wholeExports(statement, statement.expression)
  if (statement.type === 'ExportDefaultDeclaration') {
    const value = statement.declaration
    return value.type === 'TSInterfaceDeclaration' ? [] : [{ name: 'default', statement, value }]
  }
  if (statement.type === 'ExportAllDeclaration' && statement.exported && statement.exportKind !== 'type')
    return [{ name: nameOf(statement.exported), statement }]
  if (statement.type !== 'ExportNamedDeclaration' || statement.exportKind === 'type') return []
  if (statement.declaration) return declaredBy(statement)
  return statement.specifiers
    .filter(({ exportKind }) => exportKind !== 'type')
    .map(({ exported, local }) => ({
      name: nameOf(exported),
      statement,
      value: statement.source ? null : local,
    }))
}

/** CommonJS: `exports.a = …`, `module.exports.a = …` and `module.exports = …`. */
function assignedBy(statement: Node, expression: Node): Definition[] {
  if (expression.type !== 'AssignmentExpression') return []
  const { left, right } = expression
  if (isModuleExports(left)) return wholeExports(statement, right)
  if (left.type !== 'MemberExpression' || left.computed) return []
  const isExport = identifierOf(left.object) === 'exports' || isModuleExports(left.object)
  return isExport ? [{ name: left.property.name, statement, value: right }] : []
}

function wholeExports(statement: Node, value: Node): Definition[] {
  if (value.type !== 'ObjectExpression') return [{ name: 'default', statement, value }]
  return value.properties.flatMap(field => {
    const name = field.type === 'Property' && !field.computed ? identifierOf(field.key) : undefined
    return name === undefined || field.type !== 'Property'
      ? []
      : [{ name, statement: field, value: field.value }]
  })
}

function isModuleExports(node: Node): boolean {
  if (node.type !== 'MemberExpression' || node.computed) return false
  return identifierOf(node.object) === 'module' && node.property.name === 'exports'
}

function identifierOf(node: Node | null | undefined): string | undefined {
  return node?.type === 'Identifier' ? node.name : undefined
}
