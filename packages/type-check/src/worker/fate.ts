import ts from 'typescript'
import type { Reading } from './reading.js'
import { isEntry, isFinal, nameOfFunction } from './source.js'
import { inner, isAccess, isLogical, methodOf, nodesOf, outer } from './syntax.js'

/** Whether a run gets to a mistake: for `sure`, `maybe`, or only where the program has `caught` it on purpose. */
export type Fate = 'sure' | 'maybe' | 'caught'

/** Tells the fate of a mistake at a node. The body of a loop, or of a callback such as `map`'s, counts as reached. */
export function fates(reading: Reading): (node: ts.Node, rejects: boolean) => Fate {
  /** The fate of what is handed to other code, which cannot be followed. */
  const handedOn: Fate = reading.nodes.some(node => catches(node)) ? 'caught' : 'maybe'
  const known = new Map<ts.Node, Fate>()

  function isOwn(callee: ts.Node): boolean {
    const name = inner(callee)
    return ts.isIdentifier(name) && reading.declarationOf(name) !== undefined
  }

  /** `rejects`: the mistake is a promise that rejects, and so does no harm until it is awaited. */
  function fateOf(start: ts.Node, rejects: boolean): Fate {
    let isLoose = rejects
    let isConditional = false
    const weakened = (fate: Fate): Fate => (isConditional && fate === 'sure' ? 'maybe' : fate)
    for (let node = start; !ts.isSourceFile(node); node = node.parent) {
      const { parent } = node
      if (ts.isAwaitExpression(node) || ts.isReturnStatement(node)) isLoose = false
      if (catches(parent) && isCovered(node)) return 'caught'
      const isKept = ts.isVariableStatement(node) || (ts.isExpressionStatement(node) && !isFinal(node))
      const isPassed = ts.isCallExpression(parent) && parent.expression !== node && isOwn(parent.expression)
      if (isLoose && (isKept || isPassed) && handedOn === 'caught') return 'caught'
      isConditional ||= isBranch(node) || followsJump(node)
      if (ts.isFunctionLike(parent)) return weakened(fateOfFunction(parent))
    }
    return weakened('sure')
  }

  function fateOfFunction(callable: ts.SignatureDeclaration): Fate {
    const before = known.get(callable)
    if (before) return before
    // A function's calls of itself add no way to get there.
    known.set(callable, 'caught')
    const fate = fateOfCallers(callable)
    known.set(callable, fate)
    return fate
  }

  function fateOfCallers(callable: ts.SignatureDeclaration): Fate {
    const name = nameOfFunction(callable)
    const uses = name ? reading.usesOf(name) : []
    if (uses.length === 0 && isEntry(callable)) return 'sure'
    if (name && uses.length === 0) return 'maybe'
    const all = (name ? uses : [callable]).map(outer).map((use): Fate => {
      const { parent } = use
      if (ts.isExportAssignment(parent) || ts.isExportSpecifier(parent)) return 'sure'
      if (!ts.isCallExpression(parent)) return handedOn
      const isOnRejection =
        methodOf(parent) === 'catch' || (methodOf(parent) === 'then' && parent.arguments[1] === use)
      if (parent.expression !== use && (isOwn(parent.expression) || isOnRejection)) return handedOn
      return fateOf(parent, true)
    })
    return all.includes('sure') ? 'sure' : all.includes('maybe') ? 'maybe' : 'caught'
  }

  return fateOf
}

/** Whether `node` swallows failures: a `catch` of either kind that may throw nothing, `Promise.allSettled` or `assert.rejects`. */
function catches(node: ts.Node): boolean {
  const swallows = (handler: ts.Node | undefined): boolean =>
    handler !== undefined &&
    (nodesOf(handler).some(isJump) ||
      !nodesOf(handler).some(part => ts.isThrowStatement(part) && !isInBranch(part, handler)))
  if (ts.isTryStatement(node)) return swallows(node.catchClause)
  if (!ts.isCallExpression(node)) return false
  const method = methodOf(node)
  if (method === 'allSettled' || method === 'any' || method === 'rejects') return true
  if (method !== 'catch' && method !== 'then') return false
  return swallows(node.arguments[method === 'catch' ? 0 : 1]) && !startsProgram(node)
}

const isJump = (node: ts.Node): boolean => ts.isReturnStatement(node) || ts.isBreakOrContinueStatement(node)

/** Whether an earlier statement of the same block may leave it, as `if (!found) return` does. */
function followsJump(node: ts.Node): boolean {
  const { parent } = node
  if (!ts.isBlock(parent) && !ts.isSourceFile(parent)) return false
  const leaves = (part: ts.Node): boolean =>
    ts.isIterationStatement(part, false) || ts.isSwitchStatement(part)
      ? returns(part)
      : isJump(part) || inside(part, leaves)
  const returns = (part: ts.Node): boolean => ts.isReturnStatement(part) || inside(part, returns)
  const inside = (part: ts.Node, test: (child: ts.Node) => boolean): boolean =>
    !ts.isFunctionLike(part) && ts.forEachChild(part, test) === true
  return parent.statements.some(statement => statement.end <= node.pos && leaves(statement))
}

const isInBranch = (node: ts.Node, root: ts.Node): boolean =>
  node !== root && (isBranch(node) || isInBranch(node.parent, root))

/** Whether `node` is the part of its parent whose failures that parent catches. */
function isCovered(node: ts.Node): boolean {
  const { parent } = node
  if (ts.isTryStatement(parent)) return parent.tryBlock === node
  const isHandler = ['catch', 'then'].includes(methodOf(parent) ?? '')
  return ts.isCallExpression(parent) && (parent.expression === node) === isHandler
}

/** A final `main().catch(console.error)` is a habit, and no sign that a failure is expected. */
function startsProgram(call: ts.CallExpression): boolean {
  let first: ts.Node = call
  while (ts.isCallExpression(first) && isAccess(first.expression)) first = first.expression.expression
  const statement = ts.isAwaitExpression(call.parent) ? call.parent.parent : call.parent
  return ts.isCallExpression(first) && ts.isExpressionStatement(statement) && isFinal(statement)
}

function isBranch(node: ts.Node): boolean {
  const { parent } = node
  if (ts.isIfStatement(parent)) return parent.expression !== node
  if (ts.isConditionalExpression(parent)) return parent.condition !== node
  if (isLogical(parent)) return parent.right === node
  return ts.isCatchClause(node) || ts.isCaseBlock(node) || ts.isParameter(node)
}
