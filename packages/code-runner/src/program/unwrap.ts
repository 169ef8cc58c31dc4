import type { ExpressionStatement, Node, Program } from 'oxc-parser'
import { type Callable, declaredFunction, declares, isCallable } from './declarations.js'
import { type Edit, insert, replace } from './edits.js'
import { argumentsFor, ENTRY_NAMES, entryPoint, isNotExportList } from './entry-point.js'

interface Context {
  readonly script: string
  readonly globals: readonly string[]
  /** Whether the program has a `return` of its own. */
  readonly returns: boolean
}

interface Unwrapped {
  readonly edits: Edit[]
  /** The statements whose `return` gives the program's value, where they are known. */
  readonly body: readonly Node[]
}

const CHAIN_METHODS = ['then', 'catch', 'finally']

/** Makes a program that is wrapped in a function run that function, wait for it and return what it returns. */
export function unwrap(program: Program, context: Context): Unwrapped {
  const statements = program.body.filter(statement => statement.type !== 'EmptyStatement')
  const entry = context.returns ? undefined : entryPoint(statements, context.globals)
  const last = statements.findLast(isAction)
  if (last?.type === 'FunctionDeclaration') {
    const call = `)(${argumentsFor(last, context.globals)});`
    return { edits: [insert(last.start, 'return await ('), insert(last.end, call)], body: bodyOf(last) }
  }
  const wrapper =
    !entry && last?.type === 'ExpressionStatement' ? finalWrapper(last, statements, context) : undefined
  if (wrapper) return wrapper
  const edits = finalExpressions(last)
    .filter(({ expression }) => mayStillBeRunning(expression, statements))
    .flatMap(statement => lead(statement, 'await', context.script))
  if (entry) edits.push(insert(context.script.length, `\n;return await (${entry.call});`, entry.origin))
  return { edits, body: entry ? bodyOf(entry.callable) : statements }
}

function bodyOf(callable: Callable | undefined): readonly Node[] {
  return callable?.body?.type === 'BlockStatement' ? callable.body.body : []
}

export function isAction(statement: Node): boolean {
  if (statement.type === 'ExportDefaultDeclaration' && statement.declaration.type === 'Identifier')
    return false
  if (statement.type === 'ImportDeclaration' || !isNotExportList(statement)) return false
  return declaredFunction(statement)?.callable.type !== 'FunctionDeclaration'
}

/** For a final function expression, whether or not it is called on the spot, and for a final `main()`. */
function finalWrapper(
  statement: ExpressionStatement,
  statements: readonly Node[],
  { script, globals }: Context,
): Unwrapped | undefined {
  const { expression } = statement
  if (isCallable(expression)) {
    const edits = lead(statement, 'return await', script, `(${argumentsFor(expression, globals)})`)
    return { edits, body: bodyOf(expression) }
  }
  const call = chainStart(withoutPrefix(expression))
  if (call.type !== 'CallExpression') return undefined
  const callee = ['call', 'apply'].includes(methodOf(call) ?? '') ? receiverOf(call) : call.callee
  const isMain =
    callee.type === 'Identifier' && ENTRY_NAMES.includes(callee.name) && call.arguments.length === 0
  if (!isCallable(callee) && !isMain) return undefined
  const callable = isCallable(callee)
    ? callee
    : statements.map(declaredFunction).find(declared => declared?.name === callee.name)?.callable
  return { edits: lead(statement, 'return await', script), body: bodyOf(callable) }
}

/** Puts `keywords` before the statement's expression, in place of a `void` or `!` that would discard its value. */
function lead(statement: ExpressionStatement, keywords: string, script: string, call = ''): Edit[] {
  const { start, expression } = statement
  const discards = expression.type === 'UnaryExpression' && script.startsWith(expression.operator, start)
  const end = script[statement.end - 1] === ';' ? statement.end - 1 : statement.end
  return [
    replace(start, discards ? start + expression.operator.length : start, `${keywords} (`),
    insert(end, `)${call}`, null),
  ]
}

/** The expressions that can be the last thing run, as in `if (require.main === module) main()`. */
export function finalExpressions(statement: Node | null | undefined): ExpressionStatement[] {
  if (statement?.type === 'ExpressionStatement') return [statement]
  if (statement?.type === 'BlockStatement') return finalExpressions(statement.body.at(-1))
  if (statement?.type === 'TryStatement') return finalExpressions(statement.block)
  if (statement?.type !== 'IfStatement') return []
  return [...finalExpressions(statement.consequent), ...finalExpressions(statement.alternate)]
}

/** A promise chain, or a call of something of the program's own. A bare tool call is left running, as written. */
function mayStillBeRunning(expression: Node, statements: readonly Node[]): boolean {
  const call = expression.type === 'AwaitExpression' ? expression : withoutPrefix(expression)
  if (call.type !== 'CallExpression') return false
  if (chainStart(call) !== call) return true
  let root: Node = call
  while (
    root.type === 'CallExpression' ||
    root.type === 'NewExpression' ||
    root.type === 'MemberExpression'
  ) {
    root = root.type === 'MemberExpression' ? root.object : root.callee
  }
  return (
    isCallable(root) ||
    (root.type === 'Identifier' && (root.name === 'Promise' || declares(statements, root.name)))
  )
}

function withoutPrefix(node: Node): Node {
  const inner =
    node.type === 'UnaryExpression' && ['void', '!'].includes(node.operator) ? node.argument : node
  return inner.type === 'AwaitExpression' ? inner.argument : inner
}

/** `main()` in `main().then(a).catch(b)`. */
function chainStart(node: Node): Node {
  let start = node
  while (CHAIN_METHODS.includes(methodOf(start) ?? '')) start = receiverOf(start)
  return start
}

export function methodOf(node: Node): string | undefined {
  if (node.type !== 'CallExpression' || node.callee.type !== 'MemberExpression') return undefined
  return node.callee.computed ? undefined : node.callee.property.name
}

export function receiverOf(node: Node): Node {
  return node.type === 'CallExpression' && node.callee.type === 'MemberExpression' ? node.callee.object : node
}
