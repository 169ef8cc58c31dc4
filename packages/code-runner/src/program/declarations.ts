import type { ArrowFunctionExpression, Function as FunctionNode, Node } from 'oxc-parser'
import { declaredDefault } from './module-syntax.js'
import { nodesOf } from './syntax-tree.js'

export type Callable = ArrowFunctionExpression | FunctionNode

/** A function that a top-level statement gives a name to. */
export interface Declared {
  readonly name: string
  readonly callable: Callable
  readonly statement: Node
}

export function isCallable(node: Node | null | undefined): node is Callable {
  const type = node?.type
  return type === 'ArrowFunctionExpression' || type === 'FunctionExpression' || type === 'FunctionDeclaration'
}

export function withoutExport(statement: Node): Node {
  if (statement.type === 'ExportNamedDeclaration') return statement.declaration ?? statement
  if (statement.type !== 'ExportDefaultDeclaration') return statement
  return declaredDefault(statement.declaration) ? statement.declaration : statement
}

export function declaredFunction(statement: Node): Declared | undefined {
  const node = withoutExport(statement)
  if (node.type === 'FunctionDeclaration' && node.id) return { name: node.id.name, callable: node, statement }
  const last = node.type === 'VariableDeclaration' ? node.declarations.at(-1) : undefined
  if (last?.id.type !== 'Identifier' || !isCallable(last.init)) return undefined
  return { name: last.id.name, callable: last.init, statement }
}

/** The variables that a pattern declares, as `a` and `c` in `{ a = 1, b: [c] }`. */
export function boundNames(pattern: Node): string[] {
  const parts = nodesOf(pattern, (_, field) => ['key', 'right', 'typeAnnotation'].includes(field))
  return [...parts].flatMap(part => (part.type === 'Identifier' ? [part.name] : [])).toReversed()
}

/** Whether one of the top-level `statements` declares or imports `name`. */
export function declares(statements: readonly Node[], name: string): boolean {
  return statements.map(withoutExport).some(node => {
    if (node.type === 'ImportDeclaration') return node.specifiers.some(({ local }) => local.name === name)
    if (node.type !== 'VariableDeclaration') return declaredDefault(node) === name
    return node.declarations.some(({ id }) =>
      [...nodesOf(id)].some(part => part.type === 'Identifier' && part.name === name),
    )
  })
}
