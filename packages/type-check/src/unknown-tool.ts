import { nearestName } from '@oda/error-catalog'
import { callExpression, type CheckedTool, type CheckRequest } from '@oda/protocol'
import { plainAlias, spellingsOf } from '@oda/protocol/internal'
import { nameOf, namespaceSpellings } from './job.js'
import type { Fact } from './wire.js'

/** A name that differs in length from a known one by more than this may well be a new tool, and no slip. */
const SLIP_LENGTH = 1

/** Judges a name that is no tool now. Nothing if it may be one when the run gets there, or was one. */
export function unknownTool(
  { path, after, afterAnything, isQuoted }: Extract<Fact, { kind: 'unknown' }>,
  { tools, changing = [], adder, called = [] }: CheckRequest,
): { nearest: string | undefined; certain: boolean } | undefined {
  const name = path.join('.').replace(/\.raw$/, '')
  if (called.some(other => plainAlias(other) === plainAlias(name))) return undefined
  const isUnder = (namespace: string): boolean =>
    namespaceSpellings(namespace).some(spelling => name.startsWith(`${spelling}.`))
  const spaces = new Set([...changing, ...tools.flatMap(tool => tool.path.slice(0, -1))])
  const namespace = [...spaces].find(isUnder)
  const members = tools.filter(tool => tool.path.length > 1 && tool.path[0] === namespace)
  if (namespace !== undefined && members.length === 0) return undefined

  const last = path.findLast(part => part !== 'raw') ?? name
  const nearest =
    namespace === undefined
      ? (nearestOf(name, tools, nameOf) ?? nearestOf(last, tools, lastName))
      : (nearestOf(last, members, lastName) ?? tools.find(tool => lastName(tool) === last))
  const mayAppear =
    namespace === undefined
      ? adder !== undefined && (afterAnything || after.includes(nameOf(adder)))
      : changing.includes(namespace) && (afterAnything || members.some(tool => after.includes(nameOf(tool))))
  const isSlip = nearest && spellingsOf(nearest).some(known => isTypoOf(name, known))
  if (mayAppear && (isQuoted || !isSlip)) return undefined
  // A server may add `set_user` beside `get_user`, but hardly `list_order` beside `list_orders`.
  const isTypo = namespace !== undefined && nearest !== undefined && lastName(nearest)[0] === last[0]
  return {
    nearest: nearest && callExpression(nearest.plainPath ?? nearest.path),
    certain: !mayAppear || isTypo,
  }
}

const lastName = ({ path }: CheckedTool): string => path.at(-1) ?? ''

/** `tool2` beside `tool` or `tool1` is how new tools are named, so a difference in digits is no typo. */
function isTypoOf(name: string, known: string): boolean {
  const digits = (text: string): string => text.replace(/\D/g, '')
  return Math.abs(name.length - known.length) <= SLIP_LENGTH && digits(name) === digits(known)
}

function nearestOf(
  name: string,
  tools: readonly CheckedTool[],
  keyOf: (tool: CheckedTool) => string,
): CheckedTool | undefined {
  const keys = tools.map(keyOf)
  const nearest = nearestName(name, keys)
  return nearest === undefined ? undefined : tools[keys.indexOf(nearest)]
}
