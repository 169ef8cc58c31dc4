import type { Node } from 'oxc-parser'

/** Every node under `root`, without recursion: a long `a + b + …` is a deep tree. `skips` prunes a field of a node. */
export function* nodesOf(root: Node, skips?: (node: Node, field: string) => boolean): Generator<Node> {
  const pending = [root]
  for (let node = pending.pop(); node; node = pending.pop()) {
    yield node
    for (const [, child] of childrenOf(node, skips)) pending.push(child)
  }
}

/** The nodes directly under `node`, each with the field that holds it. */
export function childrenOf(node: Node, skips?: (node: Node, field: string) => boolean): [string, Node][] {
  const children: [string, Node][] = []
  for (const [field, value] of Object.entries(node)) {
    if (typeof value !== 'object' || skips?.(node, field)) continue
    for (const child of Array.isArray(value) ? value : [value])
      if (isNode(child)) children.push([field, child])
  }
  return children
}

function isNode(value: unknown): value is Node {
  return typeof value === 'object' && value !== null && 'type' in value
}

/** Whether any of `statements` mentions the variable `name`. A property name or an export list is no mention. */
export function mentions(statements: readonly Node[], name: string): boolean {
  for (const statement of statements) {
    for (const node of nodesOf(statement, isOnlyAName))
      if (node.type === 'Identifier' && node.name === name) return true
  }
  return false
}

export function isOnlyAName(node: Node, field: string): boolean {
  if (field === 'property' || field === 'key') return 'computed' in node && !node.computed
  return field === 'label' || field === 'specifiers' || field === 'id'
}

/** Three backticks parse, as an empty template that tags the next one. No working program has that. */
export function fenceIn(root: Node): Node | undefined {
  for (const node of nodesOf(root)) {
    if (node.type !== 'TaggedTemplateExpression') continue
    const before = node.tag.type === 'TaggedTemplateExpression' ? node.tag.quasi : node.tag
    if (before.type === 'TemplateLiteral' && before.end - before.start === 2) return before
  }
  return undefined
}
