import ts from 'typescript'

export type Access = ts.PropertyAccessExpression | ts.ElementAccessExpression

/** Every node under `root`, in the order of the text. Without recursion: a long `a + b + …` is a deep tree. */
export function nodesOf(root: ts.Node): ts.Node[] {
  const nodes: ts.Node[] = []
  const pending = [root]
  for (let node = pending.pop(); node; node = pending.pop()) {
    nodes.push(node)
    const children: ts.Node[] = []
    node.forEachChild(child => void children.push(child))
    for (const child of children.reverse()) pending.push(child)
  }
  return nodes
}

/** What changes neither a value nor what is known of it. A cast does: its author knows better. */
function isTransparent(node: ts.Node): node is ts.ParenthesizedExpression {
  return (
    ts.isParenthesizedExpression(node) ||
    ts.isNonNullExpression(node) ||
    ts.isSatisfiesExpression(node) ||
    (ts.isAsExpression(node) && ts.isConstTypeReference(node.type))
  )
}

export function inner(node: ts.Node): ts.Node {
  return isTransparent(node) ? inner(node.expression) : node
}

export function outer(node: ts.Node): ts.Node {
  return node.parent && isTransparent(node.parent) ? outer(node.parent) : node
}

export function isAccess(node: ts.Node): node is Access {
  return ts.isPropertyAccessExpression(node) || ts.isElementAccessExpression(node)
}

export const keyNodeOf = (access: Access): ts.Node =>
  ts.isPropertyAccessExpression(access) ? access.name : access.argumentExpression

/** The name in `a.name` or `a['name']`. Nothing for a name that is computed. */
export function keyOf(node: ts.Node): string | undefined {
  if (ts.isPropertyAccessExpression(node)) return node.name.text
  return ts.isElementAccessExpression(node) ? literalKey(node.argumentExpression) : undefined
}

/** The name of a property in an object or a pattern. Nothing for a name that is computed. */
export function propertyKey(name: ts.Node): string | undefined {
  return ts.isIdentifier(name) ? name.text : literalKey(name)
}

const literalKey = (node: ts.Node): string | undefined =>
  ts.isStringLiteralLike(node) || ts.isNumericLiteral(node) ? node.text : undefined

/** `map` in `rows.map(…)`. */
export function methodOf(node: ts.Node): string | undefined {
  return ts.isCallExpression(node) ? keyOf(node.expression) : undefined
}

export function isAssignment(node: ts.Node): node is ts.BinaryExpression {
  if (!ts.isBinaryExpression(node)) return false
  const { kind } = node.operatorToken
  return kind >= ts.SyntaxKind.FirstAssignment && kind <= ts.SyntaxKind.LastAssignment
}

export function isLogical(node: ts.Node): node is ts.BinaryExpression {
  return ts.isBinaryExpression(node) && ['&&', '||', '??'].includes(node.operatorToken.getText())
}

/** Whether `node` is assigned to, also as a part of a pattern. */
export function isTarget(node: ts.Node): boolean {
  const whole = outer(node)
  const { parent } = whole
  if (isAssignment(parent)) return parent.left === whole
  if (ts.isForOfStatement(parent) || ts.isForInStatement(parent)) return parent.initializer === whole
  if (ts.isPrefixUnaryExpression(parent) || ts.isPostfixUnaryExpression(parent))
    return [ts.SyntaxKind.PlusPlusToken, ts.SyntaxKind.MinusMinusToken].includes(parent.operator)
  if (ts.isPropertyAssignment(parent)) return parent.initializer === whole && isTarget(parent.parent)
  if (ts.isShorthandPropertyAssignment(parent) || ts.isSpreadAssignment(parent))
    return isTarget(parent.parent)
  return (ts.isArrayLiteralExpression(parent) || ts.isSpreadElement(parent)) && isTarget(parent)
}
