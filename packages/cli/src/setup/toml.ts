import { type Fields, isFields, type Keys } from '@oda/config/internal'
import { type AST, getStaticTOMLValue, ParseError, parseTOML } from 'toml-eslint-parser'
import { refusal } from './refuse.js'

type Table = AST.TOMLTopLevelTable | AST.TOMLTable | AST.TOMLInlineTable

/** A table or a pair, with its keys from the top of the file. */
interface Placed {
  readonly node: Table | AST.TOMLKeyValue
  readonly keys: Keys
}

/** As in `[mcp_servers.NAME]`. An object that lies deeper is written inline. */
const DEEPEST_HEADER = 2

const parse = (text: string): AST.TOMLProgram => parseTOML(text, { tomlVersion: '1.1' })
const lineEndOf = (text: string): string => (text.includes('\r\n') ? '\r\n' : '\n')

export function readToml(text: string, path: string): Fields {
  try {
    return getStaticTOMLValue(parse(text))
  } catch (error) {
    if (!(error instanceof ParseError)) throw error
    const problems = `${path}:${error.lineNumber}:${error.column + 1}: not valid TOML: ${error.message}`
    throw refusal('SAVED_FILE_INVALID', { problems })
  }
}

/** Sets one value, or with `undefined` removes it. Comments, line ends and all other text stay. */
export function editToml(text: string, keys: Keys, value: unknown): string {
  const { body, comments } = parse(text)
  const parts = partsOf(body[0], [])
  const inside = parts.filter(part => startsWith(part.keys, keys))
  const [first] = inside
  if (value !== undefined && first?.node.type === 'TOMLKeyValue' && first.keys.length === keys.length)
    return withCommentsAbove(splice(text, first.node.value.range, spell(value)), text, first.node, comments)
  // The last goes first, so that a table is empty by the time its header goes.
  const last = inside.findLast(({ node }) => node.type === 'TOMLTable' || isOwnLine(node)) ?? first
  if (last)
    return editToml(withCommentsAbove(remove(text, last.node), text, last.node, comments), keys, value)
  return value === undefined ? text : insert(text, parts, keys, value)
}

/** `edited` with the comments that were inside `node`, as in a list of several lines, above the line that it stood on. */
function withCommentsAbove(
  edited: string,
  text: string,
  node: Placed['node'],
  comments: readonly AST.Comment[],
): string {
  const inside = comments.filter(({ range }) => range[0] > node.range[0] && range[1] <= node.range[1])
  let pair = node
  while (pair.parent.type === 'TOMLInlineTable' && pair.parent.parent.type === 'TOMLKeyValue')
    pair = pair.parent.parent
  const lineStart = pair.range[0] - pair.loc.start.column
  const lines = inside.map(({ range }) => text.slice(...range) + lineEndOf(text))
  return splice(edited, [lineStart, lineStart], lines.join(''))
}

function partsOf(node: Placed['node'], around: Keys): Placed[] {
  if (node.type === 'TOMLKeyValue') {
    const keys = [...around, ...getStaticTOMLValue(node.key)]
    return [{ node, keys }, ...(node.value.type === 'TOMLInlineTable' ? partsOf(node.value, keys) : [])]
  }
  const keys = node.type === 'TOMLTable' ? node.resolvedKey : around
  return [{ node, keys }, ...node.body.flatMap(child => partsOf(child, keys))]
}

function isOwnLine(node: Placed['node']): boolean {
  return node.type === 'TOMLKeyValue' && node.parent.type !== 'TOMLInlineTable'
}

function remove(text: string, node: Placed['node']): string {
  const [start, end] = node.range
  const before = text.slice(0, start)
  const after = text.slice(end)
  if (node.type !== 'TOMLTable' && !isOwnLine(node)) {
    const comma = /^(\s*(?:#.*\s*)*),[ \t]*/
    return comma.test(after) ? before + after.replace(comma, '$1') : before.replace(/,[ \t]*$/, '') + after
  }
  const restOfLine = /^[ \t]*(?:\r?\n|$)/
  if (!restOfLine.test(after)) return before + after.trimStart()
  const rest = after.replace(restOfLine, '')
  // A table takes the empty line above it along.
  const isSetOff = node.type === 'TOMLTable' && /^(?:\r?\n|$)/.test(rest)
  const lines = before.replace(/[ \t]*$/, '')
  return (isSetOff ? lines.replace(/(?<=\n)\r?\n$/, '') : lines) + rest
}

function insert(text: string, parts: readonly Placed[], keys: Keys, value: unknown): string {
  const lineEnd = lineEndOf(text)
  const home = parts
    .flatMap(({ node, keys: at }) =>
      node.type !== 'TOMLKeyValue' && startsWith(keys, at) ? { node, at } : [],
    )
    .reduce((deepest, table) => (table.at.length > deepest.at.length ? table : deepest))
  const pair = spellPair(keys.slice(home.at.length), value)
  const lastPair = home.node.body.findLast(child => child.type === 'TOMLKeyValue')
  if (home.node.type === 'TOMLInlineTable') {
    if (!lastPair) return splice(text, [home.node.range[0] + 1, home.node.range[0] + 1], ` ${pair} `)
    return splice(text, [lastPair.range[1], lastPair.range[1]], `, ${pair}`)
  }
  if (isFields(value) && keys.length <= DEEPEST_HEADER) {
    const pairs = Object.entries(value).map(([key, one]) => spellPair([key], one))
    const gap = text === '' ? '' : lineEnd.repeat(text.endsWith('\n') ? 1 : 2)
    return text + gap + [`[${spellKeys(keys)}]`, ...pairs, ''].join(lineEnd)
  }
  if (!lastPair && home.node.type === 'TOMLTopLevelTable') return pair + lineEnd + text
  const end = (lastPair ?? home.node).range[1]
  const endOfLine = end + text.slice(end).search(/\r?\n|$/)
  return splice(text, [endOfLine, endOfLine], lineEnd + pair)
}

function spell(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(spell).join(', ')}]`
  if (isFields(value)) {
    const pairs = Object.entries(value).map(([key, one]) => spellPair([key], one))
    return pairs.length > 0 ? `{ ${pairs.join(', ')} }` : '{}'
  }
  // JSON's strings are TOML's, except that TOML has DEL escaped too.
  return JSON.stringify(value).replaceAll('\x7f', '\\u007f')
}

function spellPair(keys: Keys, value: unknown): string {
  return `${spellKeys(keys)} = ${spell(value)}`
}

function spellKeys(keys: Keys): string {
  return keys.map(key => (/^[\w-]+$/.test(String(key)) ? key : spell(key))).join('.')
}

function startsWith(keys: Keys, start: Keys): boolean {
  return start.every((key, index) => key === keys[index])
}

function splice(text: string, [start, end]: readonly [number, number], inserted: string): string {
  return text.slice(0, start) + inserted + text.slice(end)
}
