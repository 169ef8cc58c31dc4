import type { CallExpression, Node } from 'oxc-parser'
import { type Callable, declaredFunction, isCallable } from './declarations.js'
import { nodesOf } from './syntax-tree.js'
import { finalExpressions, isAction, methodOf, receiverOf } from './unwrap.js'

/** A last expression that looks meant as the program's value. */
export interface Unreturned {
  readonly offset: number
  readonly isToolCall: boolean
}

/** What an expression seems to be there for. A tool may be called for either. */
type Purpose = 'value' | 'tool' | 'effect'

interface Context {
  readonly globals: readonly string[]
  /** The statements that may declare a function that the last one calls. */
  readonly around: readonly Node[]
}

const VALUES = new Set(
  `Identifier MemberExpression Literal TemplateLiteral ObjectExpression ArrayExpression BinaryExpression`.split(
    ' ',
  ),
)
/** Functions and methods that nobody calls last for their effect. */
const PURE = new Set(
  `String Number Boolean parseInt parseFloat stringify parse keys values entries fromEntries groupBy from filter flat
  reduce slice concat join find findLast findIndex indexOf some every includes at sort toSorted reverse toReversed
  toString toFixed toISOString trim split replace replaceAll match substring toUpperCase toLowerCase startsWith endsWith
  json text min max round floor ceil abs readFileSync readFile readdirSync readdir existsSync`.split(/\s+/),
)
/** Methods that give what their callback gives. */
const MAPPING = new Set(['map', 'flatMap', 'then'])

/** `body` is what runs last: the program's statements, or those of the function that wraps it. */
export function findUnreturned(body: readonly Node[], context: Context): Unreturned | undefined {
  const last = body.findLast(statement => statement.type !== 'EmptyStatement' && isAction(statement))
  // `{ total: 3 }` is read as a block with a label.
  const only = last?.type === 'BlockStatement' && last.body.length === 1 ? last.body[0] : undefined
  for (const statement of finalExpressions(only?.type === 'LabeledStatement' ? only.body : last)) {
    if (statement.directive === 'use strict') continue
    const purpose = purposeOf(statement.expression, context)
    if (purpose !== 'effect') return { offset: statement.start, isToolCall: purpose === 'tool' }
  }
  return undefined
}

function purposeOf(node: Node | undefined, context: Context): Purpose {
  if (!node) return 'effect'
  if (node.type === 'CallExpression') return purposeOfCall(node, context)
  if (node.type === 'ChainExpression') return purposeOf(node.expression, context)
  if (node.type === 'LogicalExpression') return purposeOf(node.right, context)
  if (node.type === 'SequenceExpression') return purposeOf(node.expressions.at(-1), context)
  if (node.type === 'ConditionalExpression') return purposeOfAll([node.consequent, node.alternate], context)
  if (node.type === 'UnaryExpression') return node.operator === 'typeof' ? 'value' : 'effect'
  // `await pending` may only be waiting.
  if (node.type === 'AwaitExpression')
    return VALUES.has(node.argument.type) ? 'effect' : purposeOf(node.argument, context)
  return VALUES.has(node.type) && !isNamed(node, 'undefined') ? 'value' : 'effect'
}

function purposeOfAll(nodes: readonly (Node | null)[], context: Context): Purpose {
  const purposes = nodes.map(node => purposeOf(node ?? undefined, context))
  if (purposes.length === 0 || purposes.includes('effect')) return 'effect'
  return purposes.includes('value') ? 'value' : 'tool'
}

function purposeOfCall(call: CallExpression, context: Context): Purpose {
  const { callee } = call
  const [first] = call.arguments
  let root: Node = callee
  while (root.type === 'MemberExpression') root = root.object
  if (context.globals.some(name => isNamed(root, name))) return 'tool'
  if (callee.type === 'Identifier') {
    const own = context.around.map(declaredFunction).find(declared => declared?.name === callee.name)
    // One level is enough, and a function that calls itself cannot lead in a circle.
    if (own) return purposeOfResults(own.callable, { ...context, around: [] })
    return PURE.has(callee.name) ? 'value' : 'effect'
  }
  const method = methodOf(call) ?? ''
  if (isNamed(root, 'Promise'))
    return first?.type === 'ArrayExpression'
      ? purposeOfAll(first.elements, context)
      : purposeOf(first, context)
  if (method === 'catch' || method === 'finally') return purposeOf(receiverOf(call), context)
  if (!MAPPING.has(method)) return PURE.has(method) ? 'value' : 'effect'
  if (isCallable(first)) return purposeOfResults(first, context)
  const printed = first?.type === 'MemberExpression' && isNamed(first.object, 'console')
  return printed || method === 'then' ? 'effect' : 'value'
}

function purposeOfResults({ body }: Callable, context: Context): Purpose {
  if (body?.type !== 'BlockStatement') return purposeOf(body ?? undefined, context)
  const results = [...nodesOf(body, isCallable)].flatMap(node =>
    node.type === 'ReturnStatement' && node.argument ? [node.argument] : [],
  )
  return purposeOfAll(results, context)
}

function isNamed(node: Node, name: string): boolean {
  return node.type === 'Identifier' && node.name === name
}
