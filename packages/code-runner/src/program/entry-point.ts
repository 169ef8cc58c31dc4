import type { Node } from 'oxc-parser'
import { type Callable, type Declared, declaredFunction, isCallable } from './declarations.js'
import { DEFAULT_EXPORT, declaredDefault, nameOf } from './module-syntax.js'
import { mentions } from './syntax-tree.js'

/** What a program left for someone else to call: an expression that calls it, and where it was written. */
export interface EntryPoint {
  readonly call: string
  readonly origin: number
  readonly callable: Callable | undefined
}

/** Names that say a function is the program as a whole. */
export const ENTRY_NAMES: readonly string[] = ['main', 'run', 'handler']

/** The default export, or else a function that the program ends by declaring, unless it uses that itself. */
export function entryPoint(statements: readonly Node[], globals: readonly string[]): EntryPoint | undefined {
  const functions = statements.flatMap(statement => declaredFunction(statement) ?? [])
  const isUnused = ({ name, statement }: Declared, exporter?: Node): boolean =>
    !mentions(
      statements.filter(other => other !== statement && other !== exporter),
      name,
    )
  const callOf = ({ name, callable }: Declared): EntryPoint => ({
    call: `${name}(${argumentsFor(callable, globals)})`,
    origin: callable.start,
    callable,
  })

  for (const statement of statements) {
    const exported = defaultExport(statement)
    if (!exported) continue
    const declared = functions.find(({ name }) => name === exported.name)
    if (declared) return isUnused(declared, statement) ? callOf(declared) : undefined
    const { name, node } = exported
    const callable = isCallable(node) ? node : undefined
    const given = callable ? argumentsFor(callable, globals) : ''
    const call = `typeof ${name} === 'function' ? ${name}(${given}) : ${name}`
    return { call, origin: statement.start, callable }
  }

  const main = functions.find(({ name }) => name === 'main')
  const final = statements.findLast(isNotExportList)
  const last = functions.find(({ statement }) => statement === final)
  const chosen = last && (main ?? last)
  if (!chosen || chosen.callable.generator || !isUnused(chosen)) return undefined
  // A function that needs arguments is a helper, unless its name says otherwise.
  const needsNothing = chosen.callable.params.every(
    parameter => argumentFor(parameter, globals) !== undefined,
  )
  return needsNothing || ENTRY_NAMES.includes(chosen.name) ? callOf(chosen) : undefined
}

export function isNotExportList(statement: Node): boolean {
  return statement.type !== 'ExportNamedDeclaration' || statement.declaration !== null
}

function defaultExport(statement: Node): { name: string; node: Node } | undefined {
  if (statement.type === 'ExportDefaultDeclaration') {
    const node = statement.declaration
    if (node.type === 'ClassDeclaration') return undefined
    return { name: node.type === 'Identifier' ? node.name : (declaredDefault(node) ?? DEFAULT_EXPORT), node }
  }
  if (statement.type !== 'ExportNamedDeclaration' || statement.source) return undefined
  const node = statement.specifiers.find(({ exported }) => nameOf(exported) === 'default')?.local
  return node && { name: nameOf(node), node }
}

/** A wrapper that asks for `tools` or `{ tools }` gets the global that its parameter would otherwise hide. */
export function argumentsFor(callable: Callable, globals: readonly string[]): string {
  return callable.params.map(parameter => argumentFor(parameter, globals) ?? 'void 0').join(', ')
}

function argumentFor(parameter: Node, globals: readonly string[]): string | undefined {
  const known = [...globals, 'console', 'ToolCallError', 'require']
  if (parameter.type === 'AssignmentPattern') return 'void 0'
  if (parameter.type === 'RestElement') return '...[]'
  if (parameter.type === 'Identifier') return known.includes(parameter.name) ? parameter.name : undefined
  if (parameter.type !== 'ObjectPattern') return undefined
  const wanted = known.filter(name =>
    parameter.properties.some(
      field => 'key' in field && field.key?.type === 'Identifier' && field.key.name === name,
    ),
  )
  return wanted.length > 0 ? `{ ${wanted.join(', ')} }` : undefined
}
