import type { Node, Program } from 'oxc-parser'
import { boundNames, isCallable } from '../program/declarations.js'
import { type Edit, insert, replace } from '../program/edits.js'
import { declaredDefault } from '../program/module-syntax.js'
import { childrenOf, isOnlyAName, nodesOf } from '../program/syntax-tree.js'
import { IMPORTS } from '../wire/source-files.js'

/** An import is live, so each use of one must read it anew. Gives the edits that do so, and the names that are used. */
export function referenceEdits(
  program: Program,
  script: string,
  imported: readonly string[],
): { edits: Edit[]; used: Set<string> } {
  const edits: Edit[] = []
  const used = new Set<string>()
  const statementStarts = new Set<number>()
  const pending: { node: Node; visible: ReadonlySet<string> }[] = [
    { node: program, visible: new Set(imported) },
  ]
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { node, visible } = next
    if (node.type === 'ExpressionStatement') statementStarts.add(node.start)
    if (
      node.type === 'Property' &&
      node.shorthand &&
      node.key.type === 'Identifier' &&
      visible.has(node.key.name)
    )
      edits.push(insert(node.start, `${node.key.name}: `))
    const inNode = without(visible, declaredIn(node))
    for (const [field, child] of childrenOf(node, isNoReference)) {
      // A parameter's default does not see the variables of the body, nor a switch's subject those of its cases.
      const isBody = field === 'body' && isCallable(node)
      const inner = field === 'discriminant' ? visible : isBody ? without(inNode, varsIn(child)) : inNode
      if (inner.size === 0) continue
      if (child.type !== 'Identifier') pending.push({ node: child, visible: inner })
      else if (inner.has(child.name)) {
        used.add(child.name)
        const read = `${IMPORTS}.${child.name}`
        // A call gets no `this`. A statement must not start with a bracket, which would continue the one before.
        const isCalled = field === 'tag' || (field === 'callee' && node.type === 'CallExpression')
        const called = `${statementStarts.has(child.start) ? '0, ' : ''}(0, ${read})`
        // V8 blames a call on its bracket, and the edit takes that in so that the blame falls on the name.
        const bracket = isCalled && script[child.end] === '(' ? '(' : ''
        edits.push(replace(child.start, child.end + bracket.length, isCalled ? called + bracket : read))
      }
    }
  }
  return { edits, used }
}

function isNoReference(node: Node, field: string): boolean {
  // The pattern of a declaration may have defaults and computed keys.
  if (node.type === 'VariableDeclarator') return false
  return node.type === 'MetaProperty' || field === 'exported' || isOnlyAName(node, field)
}

function without(names: ReadonlySet<string>, shadowing: readonly string[]): ReadonlySet<string> {
  if (!shadowing.some(name => names.has(name))) return names
  const left = new Set(names)
  for (const name of shadowing) left.delete(name)
  return left
}

/** The names that `node` declares for what is inside it. */
function declaredIn(node: Node): string[] {
  if (isCallable(node)) return [...node.params, ...(node.id ? [node.id] : [])].flatMap(boundNames)
  if (node.type === 'ClassExpression') return node.id ? [node.id.name] : []
  if (node.type === 'CatchClause') return node.param ? boundNames(node.param) : []
  if (node.type === 'BlockStatement') return node.body.flatMap(namesOf)
  if (node.type === 'StaticBlock') return [...node.body.flatMap(namesOf), ...varsIn(node)]
  if (node.type === 'ForStatement') return node.init ? namesOf(node.init) : []
  if (node.type === 'ForInStatement' || node.type === 'ForOfStatement') return namesOf(node.left)
  if (node.type !== 'SwitchStatement') return []
  return node.cases.flatMap(({ consequent }) => consequent.flatMap(namesOf))
}

function varsIn(body: Node): string[] {
  const nodes = nodesOf(body, node => isCallable(node) || node.type === 'ClassBody')
  return [...nodes].flatMap(node =>
    node.type === 'VariableDeclaration' && node.kind === 'var' ? namesOf(node) : [],
  )
}

/** The names that a statement declares. */
export function namesOf(node: Node): string[] {
  if (node.type === 'VariableDeclaration') return node.declarations.flatMap(({ id }) => boundNames(id))
  const name = declaredDefault(node)
  return name === undefined ? [] : [name]
}
