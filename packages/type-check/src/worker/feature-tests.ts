import ts from 'typescript'
import { isLogical, keyOf, methodOf, outer, propertyKey } from './syntax.js'

const ASKS_FOR_NAME = ['hasOwn', 'hasOwnProperty', 'has', 'includes']

/** The names that a program tests for, as in `'x' in tools` or `r.items ?? r`. It knows that they may be absent. */
export function testedNames(nodes: readonly ts.Node[]): Set<string> {
  const names = new Set<string | undefined>()
  const variables = new Set<string>()
  for (const node of nodes) {
    if (ts.isStringLiteralLike(node) && isAskedFor(node)) names.add(node.text)
    else if (ts.isIdentifier(node) && isTested(node)) variables.add(node.text)
    else if (keyOf(node) !== undefined && isTested(node)) names.add(keyOf(node))
  }
  for (const node of nodes) {
    if (!ts.isVariableDeclaration(node) && !ts.isBindingElement(node)) continue
    const isTestedLater = ts.isIdentifier(node.name) && variables.has(node.name.text)
    if (ts.isBindingElement(node)) {
      if (isTestedLater || node.initializer) names.add(propertyKey(node.propertyName ?? node.name))
    } else if (isTestedLater && node.initializer) names.add(keyOf(node.initializer))
  }
  return new Set([...names].filter(name => name !== undefined))
}

function isAskedFor(text: ts.Node): boolean {
  const { parent } = text
  if (ts.isBinaryExpression(parent)) return parent.operatorToken.kind === ts.SyntaxKind.InKeyword
  return ASKS_FOR_NAME.includes(methodOf(parent) ?? '')
}

function isTested(expression: ts.Node): boolean {
  const node = outer(expression)
  const { parent } = node
  if (ts.isTypeOfExpression(parent) || ts.isDeleteExpression(parent) || isLogical(parent)) return true
  if (ts.isPrefixUnaryExpression(parent)) return parent.operator === ts.SyntaxKind.ExclamationToken
  if (ts.isIfStatement(parent) || ts.isWhileStatement(parent) || ts.isDoStatement(parent)) return true
  if (ts.isConditionalExpression(parent) || ts.isForStatement(parent)) return parent.condition === node
  if (ts.isBinaryExpression(parent)) {
    const other = (parent.left === node ? parent.right : parent.left).getText()
    const operator = parent.operatorToken.getText()
    return operator === 'instanceof' || (/^[=!]==?$/.test(operator) && ['undefined', 'null'].includes(other))
  }
  if (ts.isOptionalChain(parent) && parent.expression === node && 'questionDotToken' in parent)
    return parent.questionDotToken !== undefined
  return ts.isCallExpression(parent) && ['Array.isArray', 'Boolean'].includes(parent.expression.getText())
}
