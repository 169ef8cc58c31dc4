import { isBuiltin } from 'node:module'
import ts from 'typescript'
import type { JobTool } from '../wire.js'
import { argumentLeads } from './arguments.js'
import type { Lead, Reading } from './reading.js'
import { WRAPPER_PARAMETER } from './source.js'
import { inner, isAccess, isTarget, keyNodeOf, keyOf, outer, propertyKey } from './syntax.js'

/** In a program's scope, but not in this process's. */
const PROGRAM_GLOBALS = ['tools', 'ToolCallError', 'require', 'module', 'exports']
/** Enough for `const gh = tools.github; const { get } = gh`, and an end to `var a = b, b = a`. */
const MOST_STEPS = 32

interface Call {
  readonly node: ts.CallExpression
  readonly path: string[]
  readonly tool: JobTool | undefined
}

/** Calls of tools that do not exist or are denied, with wrong arguments, or without `tools.`. */
export function* callLeads(reading: Reading, tested: ReadonlySet<string>): Generator<Lead> {
  const calls = reading.nodes.filter(ts.isCallExpression).flatMap(node => callOf(node, reading) ?? [])
  const afterAnything = reading.nodes.some(node => hidesCalls(node, reading))
  for (const { node, path, tool } of calls) {
    const callee = inner(node.expression)
    const common = {
      at: isAccess(callee) ? keyNodeOf(callee) : callee,
      cause: node,
      failsAt: node.expression,
    }
    if (tool && !tool.isDenied) yield* argumentLeads(node, tool, reading)
    else if (path.some(name => tested.has(name)) || tested.has(path.join('.'))) continue
    else if (tool) yield { ...common, fact: { kind: 'denied', path }, certain: true }
    else {
      const mayRepeat = ts.findAncestor(
        node,
        up => ts.isFunctionLike(up) || ts.isIterationStatement(up, false),
      )
      const earlier = calls.filter(
        other => mayRepeat ?? (other.node.pos < node.end || isInFunction(other.node)),
      )
      const after = [...new Set(earlier.flatMap(other => other.tool?.name ?? []))]
      const isQuoted = reading.nodes.some(text => text !== common.at && quotes(text, path.at(-1) ?? ''))
      yield { ...common, fact: { kind: 'unknown', path, after, afterAnything, isQuoted }, certain: true }
    }
  }
  yield* bareNames(reading, tested)
}

const isInFunction = (node: ts.Node): boolean => ts.findAncestor(node, ts.isFunctionLike) !== undefined

const quotes = (node: ts.Node, name: string): boolean =>
  (ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node)) && node.text.includes(name)

function callOf(node: ts.CallExpression, reading: Reading): Call | undefined {
  const path = pathOf(node.expression, reading, MOST_STEPS)
  if (!path || path.length === 0) return undefined
  const name = path.join('.')
  const whole = name.endsWith('.raw') ? reading.tools.get(name.slice(0, -'.raw'.length)) : undefined
  const tool = reading.tools.get(name) ?? (whole?.hasRaw ? whole : undefined)
  // `tools.x.call(…)` and `tools.hasOwnProperty(…)` are the language's own.
  const isInherited = path.some((key, depth) => key in (depth === 0 ? Object.prototype : Function.prototype))
  return tool || !isInherited ? { node, path, tool } : undefined
}

/** The names that lead from `tools` to `expression`, also through constants and destructuring. */
function pathOf(expression: ts.Node | undefined, reading: Reading, steps: number): string[] | undefined {
  if (!expression || steps === 0) return undefined
  const node = inner(expression)
  const under = (holder: ts.Node, key: string | undefined): string[] | undefined => {
    const path = key === undefined ? undefined : pathOf(holder, reading, steps - 1)
    return path && key !== undefined ? [...path, key] : undefined
  }
  if (reading.isTheTools(node)) return []
  if (isAccess(node)) return under(node.expression, keyOf(node))
  if (ts.isIdentifier(node)) return pathOf(reading.constantOf(node), reading, steps - 1)
  if (ts.isVariableDeclaration(node)) return pathOf(node.initializer, reading, steps - 1)
  if (!ts.isBindingElement(node) || node.dotDotDotToken || !ts.isObjectBindingPattern(node.parent))
    return undefined
  return under(node.parent.parent, propertyKey(node.propertyName ?? node.name))
}

/** An import of a file, which sees `tools` too, a computed name, or `tools` handed to other code. */
function hidesCalls(node: ts.Node, reading: Reading): boolean {
  const isFile = (from: ts.Node | undefined): boolean =>
    !from || !ts.isStringLiteralLike(from) || !isBuiltin(from.text)
  if (ts.isImportDeclaration(node)) return isFile(node.moduleSpecifier)
  if (ts.isCallExpression(node) && ['import', 'require'].includes(node.expression.getText()))
    return isFile(node.arguments[0])
  if (ts.isElementAccessExpression(node) && keyOf(node) === undefined)
    return pathOf(node.expression, reading, MOST_STEPS) !== undefined
  const { parent } = outer(node)
  if (!reading.isTheTools(node) || isAccess(parent) || ts.isVariableDeclaration(parent)) return false
  // The calls in a wrapper that is given `tools` are seen like any others.
  const callee = ts.isCallExpression(parent) ? reading.checker.getResolvedSignature(parent) : undefined
  return !callee?.parameters.some(({ name }) => name === WRAPPER_PARAMETER)
}

/** `github.get_issue(…)` and `read_file(…)`, where nothing else has that name. */
function* bareNames(reading: Reading, tested: ReadonlySet<string>): Generator<Lead> {
  const isAssigned = (name: string): boolean =>
    reading.nodes.some(node => (ts.isIdentifier(node) ? node.text : keyOf(node)) === name && isTarget(node))
  const isProbed = (name: string): boolean =>
    reading.nodes.some(node => ts.isTypeOfExpression(node) && node.expression.getText() === name)
  for (const call of reading.nodes.filter(ts.isCallExpression)) {
    let first: ts.Node = call.expression
    while (isAccess(first)) first = first.expression
    if (!ts.isIdentifier(first)) continue
    const name = first.text
    const isOurs = first === call.expression ? reading.tools.has(name) : reading.job.namespaces.includes(name)
    if (!isOurs || reading.symbolOf(first) || name in globalThis || PROGRAM_GLOBALS.includes(name)) continue
    if (tested.has(name) || isAssigned(name) || isProbed(name)) continue
    yield { fact: { kind: 'bare', name }, at: first, cause: first, failsAt: statementOf(call), certain: true }
  }
}

/** For a name that is not defined, the engine points at the start of the statement or of its value. */
function statementOf(call: ts.CallExpression): ts.Node {
  return ts.findAncestor(call, ts.isStatement) ?? call
}
