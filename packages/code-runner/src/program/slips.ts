import type { Catalog } from '@oda/error-catalog'
import { type BindingPath, type BindingTable, callExpression } from '@oda/protocol'
import type { Tables } from '../calls/binding-table.js'
import { printable } from './code-frame.js'

/** Where in its source an error arose. */
export interface Spot {
  readonly source: string
  readonly offset: number
}

/** Characters read on each side of an error. A program can be one line of megabytes. */
const NEAR = 2000
const UNDEFINED_NAME = /^ReferenceError: ([A-Za-z_]\w{0,200}) is not defined$/
/** What only a shell writes between `${` and `}`. */
const EXPANSION =
  /(?<!\\)\$\{(?:[#!]\w+|[#@*?](?=\})|\w+\[[@*]\]|\w+(?:\[\w+\])?(?::[-=?+\d]|: -|:\$|[#%/^]|,,))[^}\n]{0,80}\}/g
const SHELLS_OWN = /^(?:HOME|PATH|PWD|OLDPWD|USER|SHELL|TMPDIR|HOSTNAME|RANDOM|IFS|PIPESTATUS|BASH_\w+)$/
const RUNS_A_SHELL = /\b(?:bash|sh|exec|execSync|spawn|spawnSync|command)\b/
const MEMBER = /\??\.([\w$]+)|\[['"]([^'"\n]+)['"]\]/g

/** The line for a slip that models often make, if the error is one. */
export function slipLine(
  headline: string,
  spot: Spot,
  catalog: Catalog,
  tables?: Tables,
): string | undefined {
  const name = UNDEFINED_NAME.exec(headline)?.[1]
  const unparsed = headline.startsWith('SyntaxError: ') ? unparsedExpansion(spot) : undefined
  const expansion = name ? shellVariable(name, spot) : unparsed
  if (expansion) return catalog.message('PROGRAM_SHELL_EXPANSION', { expansion: printable(expansion) })
  const call = name && tables && toolMeant(name, spot, tables)
  return call ? catalog.message('PROGRAM_TOOL_WITHOUT_GLOBAL', { call: printable(call) }) : undefined
}

function unparsedExpansion({ source, offset }: Spot): string | undefined {
  const from = Math.max(0, offset - NEAR)
  for (const { 0: text, index } of source.slice(from, offset + NEAR).matchAll(EXPANSION)) {
    const start = from + index
    if (start + '${'.length > offset) break
    if (offset < start + text.length) return text
    // In `${x//a/b}` the slashes start a comment, so the parser stumbles only further on.
    if (/^..\w+\/\//.test(text) && source.slice(0, start).split('`').length % 2 === 0) return text
  }
  return undefined
}

/** `${HOME}` parses. It is the shell's if the shell has that variable, and not a misspelt one of the program's. */
function shellVariable(name: string, { source, offset }: Spot): string | undefined {
  // V8 points at the name, or at the start of a statement that evaluates it first.
  const atName = source.startsWith(name, offset)
  if (!atName && !source.slice(offset, source.indexOf(name, offset)).includes('`')) return undefined
  const rest = source.slice(Math.max(0, atName ? offset - 2 : offset), offset + NEAR)
  const pattern = String.raw`${atName ? '^' : ''}(?<!\\)\$\{${name}(?:[-+=/%,[][^}\n]{0,80})?\}`
  const text = new RegExp(pattern).exec(rest)?.[0]
  if (!text || SHELLS_OWN.test(name)) return text
  const near = source.slice(Math.max(0, offset - NEAR), offset + NEAR)
  const setByScript = new RegExp(
    String.raw`\bfor ${name} in\b|\bread (?:-\w+ )*(?:\w+ )*${name}\b|(?:^|[\s;\`])${name}=[^=>]`,
  )
  return RUNS_A_SHELL.test(near) && (name === name.toUpperCase() || setByScript.test(near)) ? text : undefined
}

/** How to write the call that starts with `name`, if it is a call of a listed tool. A denied tool is not listed. */
function toolMeant(name: string, { source, offset }: Spot, tables: Tables): string | undefined {
  const call = new RegExp(String.raw`(?<![\w$.])${name}((?:\s*(?:${MEMBER.source})){0,8})\s*[(<]`)
  const members = call.exec(source.slice(offset, offset + NEAR))?.[1]
  if (members === undefined) return undefined
  const written = [name, ...[...members.matchAll(MEMBER)].map(([, dotted, quoted]) => dotted ?? quoted ?? '')]
  for (const [global, table] of tables) {
    const path = listedPath(written, table)
    if (path) return global + callExpression(path).slice('tools'.length)
  }
  return undefined
}

/** The path as it was written, or under the one server that has such a tool. */
function listedPath(written: BindingPath, table: BindingTable): BindingPath | undefined {
  const paths = table.paths()
  const names = new Set(paths.map(path => path.join('.')))
  const isListed = (path: BindingPath): boolean => {
    const name = table.find(path)?.name
    return name !== undefined && [name, path.join('.')].some(each => names.has(each.replace(/\.raw$/, '')))
  }
  if (table.find(written)) return isListed(written) ? written : undefined
  const servers = new Set(paths.flatMap(path => (path.length > 1 ? path.slice(0, 1) : [])))
  const found = [...servers].map(server => [server, ...written]).filter(isListed)
  return found.length === 1 ? found[0] : undefined
}
