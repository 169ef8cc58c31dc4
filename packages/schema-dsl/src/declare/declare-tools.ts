import type { DeclaredTool } from '@oda/types'
import { hasDefaultsAsNotes, makeDefaultedOptional } from '../schema/defaults.js'
import { type Document, type Node, targetOf } from '../schema/node.js'
import { normalize } from '../schema/normalize.js'
import { literal } from '../text.js'
import { compilePattern } from '../validate/pattern.js'
import { block, docComment, memberName, UNKNOWN } from './syntax.js'
import { describe, pascalCase, type Written, writeType } from './type-writer.js'

const ANY_ARGUMENTS = '{ [key: string]: unknown }'
const NO_ARGUMENTS = '{ [key: string]: never }'

/** Hears which parts of a tool's schemas are not declared in full, or not checked. */
type OnGaps = (name: string, parts: string[]) => void

/** Gives `.raw` to each member of a type, for fewer bytes than one signature would take. */
const RAW_TYPE =
  'type WithRaw<T> = { [K in keyof T]: T[K] & { raw: T[K] extends (...a: infer A) => any ? (...a: A) => Promise<any> : never } }'

interface Branch {
  tool?: DeclaredTool
  /** Its plain alias, if it has one. */
  alias?: string | undefined
  instructions?: string | undefined
  readonly children: Map<string, Branch>
}

/** What one set of declarations has in common. */
interface Writing extends Written {
  readonly onGaps: OnGaps | undefined
  usesRaw: boolean
}

export function declareTools(tools: readonly DeclaredTool[], onGaps?: OnGaps): string {
  const root: Branch = { children: new Map() }
  for (const tool of tools) {
    let branch = root
    for (const [depth, name] of tool.path.entries()) {
      const child = branch.children.get(name) ?? { children: new Map<string, Branch>() }
      branch.children.set(name, child)
      branch = child
      branch.alias ??= tool.plainPath?.[depth]
      if (depth === tool.path.length - 2) branch.instructions ||= tool.instructions
    }
    branch.tool ??= tool
  }
  const writing: Writing = { aliases: new Map(), objects: new Set(), onGaps, usesRaw: false }
  const declaration = `declare const tools: ${writeBranch(root, 'tools', writing)}`
  const types = [...writing.aliases].map(([name, type]) => `type ${name} = ${type}`)
  return `${[...types, declaration, ...(writing.usesRaw ? [RAW_TYPE] : [])].join('\n')}\n`
}

/**
 * `place` is how a program reaches the branch. A call signature comes first: after another member, it would read as
 * part of that line. An alias only points at the exact name, so that nothing is said twice.
 */
function writeBranch({ tool, children }: Branch, place: string, writing: Writing): string {
  const members = tool ? [writeTool('', tool, writing)] : []
  const withRaw: string[] = []
  for (const [name, child] of children) {
    const [key, { alias }] = [memberName(name), child]
    // In a type, no dot may follow a bracket.
    const inner = key === name && !place.endsWith(']') ? `${place}.${name}` : `${place}[${literal(name)}]`
    const hasAlias = alias !== undefined && !children.has(alias)
    const list = child.tool?.hasRaw && !child.children.has('raw') ? withRaw : members
    list.push(
      child.tool && child.children.size === 0
        ? writeTool(key, child.tool, writing)
        : `${docComment(child.instructions ?? '')}${key}: ${writeBranch(child, inner, writing)}`,
    )
    if (hasAlias) list.push(`${memberName(alias)}: typeof ${inner}`)
  }
  if (withRaw.length === 0) return block(members)
  writing.usesRaw = true
  return `${members.length > 0 ? `${block(members)} & ` : ''}WithRaw<${block(withRaw)}>`
}

function writeTool(name: string, tool: DeclaredTool, writing: Writing): string {
  const { onGaps } = writing
  const prefix = pascalCase(tool.path.join(' ')).replace(/^(?=\d|$)/, 'Tool')
  const input = normalize(tool.inputSchema ?? true)
  if (!hasDefaultsAsNotes(tool.inputSchema)) makeDefaultedOptional(input)
  const output = normalize(tool.outputSchema ?? true)
  const gaps = new Set([...input.unread, ...output.unread])
  const argsType = writeType(input, prefix, 'Args', writing, gaps).text
  const isOpen = argsType === UNKNOWN.text || argsType === ANY_ARGUMENTS
  const args = isOpen ? (listsNoArguments(input.root) ? NO_ARGUMENTS : ANY_ARGUMENTS) : argsType
  const resultOf = (root: Node): string =>
    writeType({ ...output, root }, prefix, 'Result', writing, gaps).text
  const { usual, switched } = resultForms(output.root)
  const overloads = switched.map(
    ({ flag, form }) =>
      `${name}(args: { ${flag}: true; [key: string]: unknown }): Promise<${resultOf(form)}>`,
  )
  const result = resultOf(usual)
  if (onGaps) {
    for (const pattern of uncheckedPatterns(input)) gaps.add(`the pattern ${literal(pattern)}`)
    if (gaps.size > 0) onGaps(tool.path.join('.'), [...gaps])
  }
  const returns = describe(output, usual)
  const comment = docComment(`${tool.description}${returns && `\n@returns ${returns}`}`)
  const signature = `${comment}${name}(args${needsArguments(input) ? '' : '?'}: ${args}): Promise<${result}>`
  return [...overloads, signature].join('\n')
}

/** A form of a result that is described as `Only with NAME.` gets a signature of its own, so that the usual one needs no narrowing. */
function resultForms(root: Node): { usual: Node; switched: { flag: string; form: Node }[] } {
  if (typeof root !== 'object' || !root.anyOf) return { usual: root, switched: [] }
  const switched = root.anyOf.flatMap(form => {
    const flag =
      typeof form === 'object' ? /^Only with ([a-z]\w*)\.$/.exec(form.description ?? '')?.[1] : undefined
    return flag === undefined ? [] : [{ flag, form }]
  })
  const anyOf = root.anyOf.filter(form => !switched.some(other => other.form === form))
  return switched.length > 0 && anyOf.length > 0
    ? { usual: { ...root, anyOf }, switched }
    : { usual: root, switched: [] }
}

function uncheckedPatterns({ all }: Document): string[] {
  const patterns = all.flatMap(rules =>
    [rules.pattern ?? [], Object.keys(rules.patternProperties ?? {})].flat(),
  )
  return [...new Set(patterns)].filter(pattern => compilePattern(pattern) === undefined)
}

/** `properties: {}` and no word on other keys is how MCP servers say that a tool takes nothing. */
function listsNoArguments(node: Node): boolean {
  if (typeof node !== 'object' || !node.properties || node.minProperties) return false
  const others = node.additionalProperties ?? node.unevaluatedProperties ?? node.patternProperties
  return others === undefined && Object.keys(node.properties).length === 0
}

/** Whether `{}`, which a call without arguments passes, lacks something. */
function needsArguments(document: Document): boolean {
  const known = new Map<Node, boolean>()
  const needs = (node: Node | undefined, depth: number): boolean => {
    if (typeof node !== 'object' || depth > 64) return false
    const inner = (other: Node | undefined): boolean => needs(other, depth + 1)
    const verdict =
      known.get(node) ??
      (Boolean(node.required?.length || node.minProperties) ||
        node.type?.includes('object') === false ||
        [targetOf(document, node), ...(node.allOf ?? [])].some(inner) ||
        [node.anyOf, node.oneOf].some(list => list?.every(inner)))
    known.set(node, verdict)
    return verdict
  }
  return needs(document.root, 0)
}
