import ts from 'typescript'
import { alternativesOf, markOf } from './declarations.js'
import type { Reading } from './reading.js'
import { isAccess, isAssignment, isTarget, keyOf, methodOf, outer } from './syntax.js'

/** Methods that mix other values into a collection, and functions that add to their first argument. */
const MIXES = ['push', 'unshift', 'splice', 'toSpliced', 'concat', 'fill', 'with', 'set', 'add']
const EXTENDS = ['assign', 'defineProperty', 'defineProperties']

export interface Alterations {
  /** The properties that the program sets, on whatever object. */
  readonly names: ReadonlySet<string | undefined>
  /** The tools whose types cannot be trusted, as after `text = JSON.parse(text)`. */
  readonly tools: ReadonlySet<number>
}

/** What a program changes without the compiler's types following. */
export function alterationsOf(reading: Reading): Alterations {
  const { checker } = reading
  const names = new Set<string | undefined>()
  const tools = new Set<number>()

  function distrust(whole: ts.Type, depth = 2): void {
    for (const type of alternativesOf(whole)) {
      const tool = markOf(type, 'From', checker) ?? markOf(type, 'Pending', checker)
      if (tool !== undefined) tools.add(tool)
      else if (depth > 0 && type.flags & ts.TypeFlags.Object)
        for (const part of checker.getTypeArguments(type as ts.TypeReference) ?? []) distrust(part, depth - 1)
    }
  }

  for (const node of reading.nodes) {
    if ((ts.isIdentifier(node) || isAccess(node)) && isTarget(node)) {
      const { parent } = outer(node)
      const type = reading.typeOf(node)
      if (!isAssignment(parent) || reading.typeOf(parent.right) !== type) distrust(type)
      if (isAccess(node) && keyOf(node) === undefined) {
        const holder = reading.typeOf(node.expression)
        distrust(holder)
        if (holder.symbol?.flags & ts.SymbolFlags.ObjectLiteral)
          for (const property of holder.getProperties()) distrust(checker.getTypeOfSymbol(property))
      }
      names.add(keyOf(node))
    }
    if (!ts.isCallExpression(node) || !isAccess(node.expression)) continue
    const method = methodOf(node) ?? ''
    if (MIXES.includes(method)) distrust(reading.typeOf(node.expression.expression))
    if (EXTENDS.includes(method) && node.arguments[0]) distrust(reading.typeOf(node.arguments[0]))
    // The compiler may give the result of `reduce` the type of the list's items, although it is another.
    if (method.startsWith('reduce')) distrust(reading.typeOf(node))
  }
  return { names, tools }
}
