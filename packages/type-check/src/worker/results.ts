import { clipEnd } from '@oda/util/internal'
import ts from 'typescript'
import { alterationsOf } from './alterations.js'
import { alternativesOf, markOf } from './declarations.js'
import type { Lead, Reading } from './reading.js'
import { sketchType } from './sketch.js'
import { inner, isAccess, keyNodeOf, keyOf, outer, propertyKey } from './syntax.js'
import { kindOf } from './values.js'

const LONGEST_HOLDER = 40
/** Functions for which a promise is never what was meant. */
const WANT_VALUES =
  /^(JSON\.(stringify|parse)|Object\.(keys|values|entries)|console\.\w+|String|Number|tools\b.*)$/s
const PROTOTYPES = {
  string: String.prototype,
  number: Number.prototype,
  boolean: Boolean.prototype,
  array: [],
}

/** A place that needs `holder` to have a property, to be a list, or just to be a value and no promise. */
interface Use {
  readonly holder: ts.Node
  readonly at: ts.Node
  readonly needs: { readonly name: string } | 'list' | 'value' | 'returned'
}

/** Properties that a declared result does not have, and results that are used without `await`. */
export function* resultLeads(reading: Reading, tested: ReadonlySet<string>): Generator<Lead> {
  const { checker, job } = reading
  if (job.tools.length === 0) return
  const altered = alterationsOf(reading)

  /** The tool that every alternative of a type is marked with. */
  function toolOf(type: ts.Type | undefined, mark: 'From' | 'Pending'): string | undefined {
    const marks = type ? alternativesOf(type).map(part => markOf(part, mark, checker)) : []
    const [first] = marks
    const isTrusted = marks.every(index => index !== undefined && !altered.tools.has(index))
    return isTrusted && first !== undefined ? job.tools[first]?.name : undefined
  }

  function has(type: ts.Type, name: string | undefined): boolean {
    const kind = kindOf(type, checker)
    if (name === undefined) return kind === 'array' || kind === 'string'
    if (kind) return name in PROTOTYPES[kind] || (/^\d+$/.test(name) && has(type, undefined))
    return (
      name in Object.prototype ||
      type.getProperty(name) !== undefined ||
      type.getStringIndexType() !== undefined
    )
  }

  for (const { holder, at, needs } of reading.nodes.flatMap(usesAt)) {
    const type = reading.typeOf(holder)
    const name = typeof needs === 'object' ? needs.name : undefined
    const isWhole = needs === 'value' || needs === 'returned'
    const listed = isWhole ? toolOf(type.getNumberIndexType(), 'Pending') : undefined
    const pending = toolOf(type, 'Pending') ?? listed
    if (pending !== undefined) {
      if (name !== undefined && name in Promise.prototype) continue
      // A promise that is returned is awaited. One inside the returned value is not.
      if (listed === undefined && ts.isReturnStatement(outer(holder).parent)) continue
      const fact = { tool: pending, isList: listed !== undefined, isReturned: needs === 'returned' }
      yield { fact: { kind: 'await', ...fact }, at: holder, cause: holder, certain: false }
      continue
    }
    const tool = isWhole ? undefined : toolOf(type, 'From')
    if (tool === undefined || alternativesOf(type).some(part => has(part, name))) continue
    if (name !== undefined && (tested.has(name) || altered.names.has(name))) continue
    const fact = { tool, holder: holderText(holder), name, type: sketchType(type, checker) }
    yield { fact: { kind: 'result', ...fact }, at, cause: at, failsAt: failsAt(at), certain: false }
  }
}

function holderText(holder: ts.Node): string {
  const text = holder.getText()
  return /^[\w$.?[\]]+$/.test(text) ? clipEnd(text, LONGEST_HOLDER) : 'the value'
}

/** A missing property is `undefined`, which fails only when the next access or call uses it. */
function failsAt(at: ts.Node): ts.Node {
  const use = outer(isAccess(at.parent) ? at.parent : at)
  return isAccess(use.parent) ? use.parent : use
}

function usesAt(node: ts.Node): Use[] {
  const whole = (holder: ts.Node, needs: Use['needs']): Use => ({ holder, at: holder, needs })
  if (isAccess(node)) {
    const name = keyOf(node)
    return name === undefined ? [] : [{ holder: node.expression, at: keyNodeOf(node), needs: { name } }]
  }
  if (ts.isObjectBindingPattern(node)) {
    return node.elements.flatMap(({ propertyName, name: variable, dotDotDotToken }) => {
      const at = propertyName ?? variable
      const name = dotDotDotToken ? undefined : propertyKey(at)
      return name === undefined ? [] : [{ holder: node, at, needs: { name } }]
    })
  }
  if (ts.isArrayBindingPattern(node)) return [whole(node, 'list')]
  if (ts.isForOfStatement(node) || ts.isSpreadElement(node)) return [whole(node.expression, 'list')]
  if (ts.isTemplateSpan(node) || ts.isSpreadAssignment(node)) return [whole(node.expression, 'value')]
  if (ts.isBinaryExpression(node) && /^([-+*/]|[<>]=?)$/.test(node.operatorToken.getText()))
    return [whole(node.left, 'value'), whole(node.right, 'value')]
  if (
    ts.isCallExpression(node) &&
    WANT_VALUES.test(node.expression.getText()) &&
    isPlainName(node.expression)
  )
    return node.arguments.flatMap(partsOf).map(part => whole(part, 'value'))
  if (!ts.isReturnStatement(node) || !node.expression || ts.findAncestor(node, ts.isFunctionLike)) return []
  return partsOf(node.expression).map(part => whole(part, 'returned'))
}

/** `tools.a.b`, and not `tools.a().then`. */
const isPlainName = (node: ts.Node): boolean =>
  ts.isIdentifier(node) || (isAccess(node) && isPlainName(node.expression))

/** The values that an object or a list is written from, or else the value itself. */
function partsOf(expression: ts.Node): ts.Node[] {
  const node = inner(expression)
  if (ts.isArrayLiteralExpression(node))
    return node.elements.filter(item => !ts.isSpreadElement(item)).flatMap(partsOf)
  if (!ts.isObjectLiteralExpression(node)) return [node]
  return node.properties.flatMap(property => {
    if (ts.isPropertyAssignment(property)) return partsOf(property.initializer)
    return ts.isShorthandPropertyAssignment(property) ? [property.name] : []
  })
}
