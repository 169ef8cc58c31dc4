import { createScanner, type Node, parseTree } from 'jsonc-parser'
import { childOf, type Keys } from './settings.js'

interface Token {
  readonly offset: number
  readonly text: string
}

/**
 * Sets one value in valid JSON with comments, or with `undefined` removes a property. Missing objects on the way are made,
 * and an index past the end of an array adds to it.
 * All other text stays as it is, and so do the comments inside a value that goes. jsonc-parser's own `modify` drops
 * comments beside a property and reformats its neighbours.
 */
export function editJson(text: string, keys: Keys, value: unknown): string {
  let node = parseTree(text, [], { allowTrailingComma: true })
  if (!node) return editJson(`${text}${/\S[^\n]*$/.test(text) ? '\n' : ''}{}\n`, keys, value)
  for (const [depth, key] of keys.entries()) {
    const child: Node | undefined = childOf(node, key)
    if (child) {
      node = child
      continue
    }
    if (value === undefined) return text
    const nested = keys.slice(depth + 1).reduceRight((inner, outer) => ({ [outer]: inner }), value)
    const takesKey = node.type === 'object' || (node.type === 'array' && typeof key === 'number')
    return takesKey ? add(text, node, key, nested) : replace(text, node, { [key]: nested })
  }
  if (value !== undefined) return replace(text, node, value)
  // A key that is written twice would otherwise come back with its earlier value.
  return node.parent?.type === 'property' ? editJson(remove(text, node.parent), keys, undefined) : text
}

function replace(text: string, node: Node, value: unknown): string {
  const indent = indentAt(text, node.offset)
  return splice(text, node.offset, endOf(node), commentsIn(text, node) + written(text, value, indent))
}

function add(text: string, object: Node, key: string | number, value: unknown): string {
  const last = object.children?.at(-1)
  const closing = endOf(object) - 1
  const at = text.slice(0, closing).trimEnd().length
  const isOneLine = !text.slice(object.offset, closing).includes('\n')
  const hasComma = last !== undefined && commaAfter(text, last) !== undefined
  const outer = indentAt(text, object.offset)
  const indent = last && startsLine(text, last.offset) ? indentAt(text, last.offset) : outer + unitOf(text)
  const name = object.type === 'array' ? '' : `${JSON.stringify(String(key))}: `
  const property =
    isOneLine && last
      ? ` ${name}${JSON.stringify(value)}`
      : `${eolOf(text)}${indent}${name}${written(text, value, indent)}`
  const ending = isOneLine && !last ? eolOf(text) + outer : text.slice(at, closing)
  const edited = splice(text, at, closing, `${property}${hasComma ? ',' : ''}${ending}`)
  return last && !hasComma ? splice(edited, endOf(last), endOf(last), ',') : edited
}

function remove(text: string, property: Node): string {
  const siblings = property.parent?.children ?? []
  const previous = siblings[siblings.indexOf(property) - 1]
  const own = commaAfter(text, property)
  const rest = own === undefined ? text : splice(text, own, own + 1, '')
  const comments = commentsIn(text, property)
  const lineEnd = /^[ \t]*\r?\n/.exec(rest.slice(endOf(property)))?.[0]
  const edited =
    lineEnd !== undefined && startsLine(text, property.offset) && comments === ''
      ? splice(rest, text.lastIndexOf('\n', property.offset) + 1, endOf(property) + lineEnd.length, '')
      : splice(rest, property.offset, endOf(property), lineEnd === undefined ? comments : comments.trimEnd())
  const before = own === undefined && previous ? commaAfter(text, previous) : undefined
  return before === undefined ? edited : splice(edited, before, before + 1, '')
}

/** Each comment inside `node`, followed by a new line at the node's indentation. */
function commentsIn(text: string, node: Node): string {
  const newLine = eolOf(text) + indentAt(text, node.offset)
  const comments = [...tokens(text.slice(node.offset, endOf(node)), 0)].filter(isComment)
  return comments.map(comment => comment.text + newLine).join('')
}

function commaAfter(text: string, node: Node): number | undefined {
  for (const token of tokens(text, endOf(node))) {
    if (token.text.trim() !== '' && !isComment(token)) return token.text === ',' ? token.offset : undefined
  }
  return undefined
}

function* tokens(text: string, from: number): Generator<Token> {
  const scanner = createScanner(text)
  for (scanner.setPosition(from); scanner.getPosition() < text.length; ) {
    const offset = scanner.getPosition()
    scanner.scan()
    yield { offset, text: text.slice(offset, scanner.getPosition()) }
  }
}

const isComment = ({ text }: Token): boolean => text.startsWith('/')
const endOf = ({ offset, length }: Node): number => offset + length
const eolOf = (text: string): string => (text.includes('\r\n') ? '\r\n' : '\n')
const unitOf = (text: string): string => /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  '
const lineUpTo = (text: string, offset: number): string =>
  text.slice(text.lastIndexOf('\n', offset) + 1, offset)
const indentAt = (text: string, offset: number): string => /^[ \t]*/.exec(lineUpTo(text, offset))?.[0] ?? ''
const startsLine = (text: string, offset: number): boolean => lineUpTo(text, offset).trim() === ''
const splice = (text: string, from: number, to: number, added: string): string =>
  text.slice(0, from) + added + text.slice(to)
const written = (text: string, value: unknown, indent: string): string =>
  JSON.stringify(value, null, unitOf(text)).replaceAll('\n', eolOf(text) + indent)
