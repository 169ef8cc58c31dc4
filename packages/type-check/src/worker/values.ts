import ts from 'typescript'
import { alternativesOf } from './declarations.js'
import type { Reading } from './reading.js'
import { inner, isAccess, isTarget, keyOf, nodesOf, outer, propertyKey } from './syntax.js'

/** How far variables and nested values are followed. */
const DEEPEST = 12

interface Field {
  readonly name: ts.Node
  readonly value: Value
}

/** What the text says of a value. `isInferred`: that comes from the compiler's types, which a program can belie. */
export type Value = { readonly node: ts.Node; readonly isInferred?: boolean } & (
  | { readonly type: 'unknown' | 'undefined' }
  | {
      readonly type: 'string' | 'number' | 'boolean' | 'null'
      readonly literal?: string | number | boolean | null
    }
  | { readonly type: 'array'; readonly items: readonly Value[] }
  | { readonly type: 'object'; readonly fields: ReadonlyMap<string, Field>; readonly isWhole: boolean }
)

export function valueOf(expression: ts.Node, reading: Reading, depth = 0): Value {
  const node = inner(expression)
  const part = (other: ts.Node): Value => valueOf(other, reading, depth + 1)
  if (depth > DEEPEST) return { node, type: 'unknown' }
  if (ts.isStringLiteralLike(node)) return { node, type: 'string', literal: node.text }
  if (ts.isTemplateExpression(node)) return { node, type: 'string' }
  if (ts.isNumericLiteral(node)) return { node, type: 'number', literal: Number(node.text) }
  if (
    ts.isPrefixUnaryExpression(node) &&
    node.operator === ts.SyntaxKind.MinusToken &&
    ts.isNumericLiteral(node.operand)
  )
    return { node, type: 'number', literal: -Number(node.operand.text) }
  if (node.kind === ts.SyntaxKind.NullKeyword) return { node, type: 'null', literal: null }
  if (node.kind === ts.SyntaxKind.TrueKeyword || node.kind === ts.SyntaxKind.FalseKeyword)
    return { node, type: 'boolean', literal: node.kind === ts.SyntaxKind.TrueKeyword }
  if (ts.isArrayLiteralExpression(node)) {
    const spread = node.elements.findIndex(ts.isSpreadElement)
    return { node, type: 'array', items: node.elements.slice(0, spread < 0 ? undefined : spread).map(part) }
  }
  if (ts.isObjectLiteralExpression(node)) return objectOf(node, part)
  if (ts.isIdentifier(node)) {
    if (node.text === 'undefined') return { node, type: 'undefined' }
    const declaration = reading.constantOf(node)
    if (declaration && ts.isVariableDeclaration(declaration) && declaration.initializer) {
      const value = part(declaration.initializer)
      // Any other use of a list or an object may change what is in it.
      const isShared = reading.usesOf(node).length > 1
      if (isShared && value.type === 'array') return { ...value, node, items: [] }
      if (isShared && value.type === 'object') return { ...value, node, fields: new Map(), isWhole: false }
      return { ...value, node }
    }
  }
  return inferred(node, reading)
}

function objectOf(node: ts.ObjectLiteralExpression, part: (node: ts.Node) => Value): Value {
  const fields = new Map<string, Field>()
  let isWhole = true
  for (const property of node.properties) {
    const key = property.name && propertyKey(property.name)
    if (property.name && key !== undefined && key !== '__proto__') {
      const source = ts.isPropertyAssignment(property) ? property.initializer : property.name
      const isData = ts.isPropertyAssignment(property) || ts.isShorthandPropertyAssignment(property)
      fields.set(key, {
        name: property.name,
        value: isData ? part(source) : { node: source, type: 'unknown' },
      })
      continue
    }
    // A spread or a computed name may add any property, and replace any that came before.
    isWhole = false
    for (const [name, field] of fields)
      fields.set(name, { ...field, value: { node: field.name, type: 'unknown' } })
  }
  return { node, type: 'object', fields, isWhole }
}

function inferred(node: ts.Node, reading: Reading): Value {
  const kinds = new Set(alternativesOf(reading.typeOf(node)).map(type => kindOf(type, reading.checker)))
  const [type] = kinds
  if (!type || kinds.size > 1 || !isTrusted(node, reading, DEEPEST)) return { node, type: 'unknown' }
  return type === 'array' ? { node, type, items: [], isInferred: true } : { node, type, isInferred: true }
}

export function kindOf(
  type: ts.Type,
  checker: ts.TypeChecker,
): 'string' | 'number' | 'boolean' | 'array' | undefined {
  if (type.isIntersection()) return type.types.map(part => kindOf(part, checker)).find(Boolean)
  if (type.flags & ts.TypeFlags.StringLike) return 'string'
  if (type.flags & ts.TypeFlags.NumberLike) return 'number'
  if (type.flags & ts.TypeFlags.BooleanLike) return 'boolean'
  return checker.isArrayType(type) ? 'array' : undefined
}

/** Whether the type of `root` rests on nothing that sloppy code gets wrong: an annotation, a cast, or a changed value. */
function isTrusted(root: ts.Node, reading: Reading, steps: number): boolean {
  return nodesOf(root).every(node => {
    if (ts.isTypeNode(node) || ts.isConditionalExpression(node)) return false
    if (isAccess(node)) return !reading.nodes.some(other => isAccess(other) && mayOverwrite(other, node))
    if (!ts.isIdentifier(node) || (ts.isPropertyAccessExpression(node.parent) && node.parent.name === node))
      return true
    const declared = reading.declarationOf(node)
    if (!declared || (declared.pos >= root.pos && declared.end <= root.end)) return true
    const source = steps > 0 && reading.constantOf(node) ? sourceOf(declared) : undefined
    return source !== undefined && isTrusted(source, reading, steps - 1)
  })
}

const mayOverwrite = (target: ts.Node, read: ts.Node): boolean =>
  isTarget(target) && (keyOf(target) === undefined || keyOf(target) === keyOf(read))

/** The expression that a variable has its type from: its value, the list of its loop, or the list that calls back. */
function sourceOf(declared: ts.Node): ts.Node | undefined {
  if (ts.isBindingElement(declared))
    return declared.initializer ? undefined : sourceOf(declared.parent.parent)
  if (ts.isVariableDeclaration(declared) && !declared.type) {
    const loop = declared.parent.parent
    return ts.isForOfStatement(loop) ? loop.expression : declared.initializer
  }
  if (!ts.isParameter(declared) || declared.type || declared.initializer) return undefined
  const call = outer(declared.parent).parent
  const isCallback =
    ts.isCallExpression(call) && isAccess(call.expression) && keyOf(call.expression) !== 'reduce'
  return isCallback ? call.expression : undefined
}

/** A value like this one, for the tool's validator. */
export function sampleOf(value: Value): unknown {
  if ('literal' in value) return value.literal
  if (value.type === 'array') return value.items.map(sampleOf)
  if (value.type === 'object') {
    const given = [...value.fields].filter(([, field]) => field.value.type !== 'undefined')
    return Object.fromEntries(given.map(([name, field]) => [name, sampleOf(field.value)]))
  }
  // Digits, so that a validator that turns text into numbers accepts it.
  return { string: '1', number: 1, boolean: true, null: null, unknown: null, undefined: null }[value.type]
}
