import { clipEnd } from '@oda/util/clip/internal'
import { literal } from '../text.js'
import {
  type Document,
  isList,
  isRecord,
  LIST_KEYWORDS,
  MAP_KEYWORDS,
  NO_INSTANCE,
  type Node,
  type Rules,
  SCHEMA_KEYWORDS,
} from './node.js'
import { allowNull, readKeywords } from './read-keywords.js'
import { createResolver, type Resolve } from './references.js'
import { cutEndlessReferences, loosenAround } from './repair.js'

type Raw = Record<string, unknown>

/** Deeper parts are reached through a reference, so that no walk of a tree can overflow the stack. */
const DEEPEST_TREE = 16
const LONGEST_QUOTED = 80

/**
 * Reads a JSON Schema of any draft. What cannot be understood is left out, so it accepts anything;
 * `isCheckable` says which patterns count as understood.
 */
export function normalize(schema: unknown, isCheckable: (pattern: string) => boolean = () => true): Document {
  const read = new Map<Raw, Rules>()
  const ids = new Map<Rules, string>()
  const names = new Map<Rules, string>()
  const all: Rules[] = []
  const vague = new Set<Rules>()
  const pending: [Raw, Rules][] = []
  const unread = new Set<string>()
  let resolve: Resolve | undefined

  function skip(rules: Rules, kind: string, part: unknown): void {
    vague.add(rules)
    unread.add(`the ${kind} ${clipEnd(literal(part), LONGEST_QUOTED)}`)
  }

  function create(raw: Raw): Rules {
    const rules: Rules = {}
    read.set(raw, rules)
    all.push(rules)
    return rules
  }

  function refer(raw: Raw, name?: string): string {
    const known = read.get(raw)
    const rules = known ?? create(raw)
    if (!known) pending.push([raw, rules])
    if (name) names.set(rules, name)
    const id = ids.get(rules) ?? `target${ids.size}`
    ids.set(rules, id)
    return id
  }

  function visit(raw: unknown, depth: number): Node {
    if (typeof raw === 'boolean') return raw
    if (isRecord(raw) && !read.has(raw) && depth <= DEEPEST_TREE) return fill(raw, create(raw), depth)
    const rules: Rules = isRecord(raw) ? { $ref: refer(raw) } : {}
    if (!isRecord(raw)) skip(rules, 'schema', raw)
    all.push(rules)
    return rules
  }

  function fill(raw: Raw, rules: Rules, depth: number): Rules {
    if (!readKeywords(raw, rules)) skip(rules, 'type', raw.type)
    // A format is a note, never checked, so it cannot tell alternatives apart.
    if (rules.format !== undefined) vague.add(rules)
    readSubschemas(inCurrentSpelling(raw), rules, child => visit(child, depth + 1))
    if (!dropPatterns(rules, isCheckable)) vague.add(rules)

    const reference = raw.$ref ?? raw.$dynamicRef ?? raw.$recursiveRef
    if (typeof reference === 'string') {
      const target = (resolve ??= createResolver(schema))(reference, raw)
      if (isRecord(target)) rules.$ref = refer(target, /[^/#]*$/.exec(reference.slice(-64))?.[0])
      else if (target === false) rules.allOf = [false]
      else if (target !== true) skip(rules, 'reference', reference)
    }
    if (NO_INSTANCE in raw) rules.noInstance = true
    if (raw.nullable === true) allowNull(rules, all)
    return rules
  }

  const root = visit(schema, 0)
  for (const [raw, rules] of pending) fill(raw, rules, 0)
  const document = { root, all, names, unread, targets: new Map([...ids].map(([rules, id]) => [id, rules])) }
  for (const rules of cutEndlessReferences(document)) {
    vague.add(rules)
    unread.add('a reference that leads only to itself')
  }
  loosenAround(vague, document)
  return document
}

function inCurrentSpelling(raw: Raw): Raw {
  const current = { ...raw }
  if (isList(raw.items)) Object.assign(current, { prefixItems: raw.items, items: raw.additionalItems })
  if (isRecord(raw.dependencies)) {
    const schemas = Object.entries(raw.dependencies).filter(([, dependency]) => !isList(dependency))
    current.dependentSchemas ??= Object.fromEntries(schemas)
  }
  return current
}

function readSubschemas(raw: Raw, rules: Rules, visit: (raw: unknown) => Node): void {
  for (const keyword of SCHEMA_KEYWORDS) {
    if (raw[keyword] !== undefined) rules[keyword] = visit(raw[keyword])
  }
  for (const keyword of LIST_KEYWORDS) {
    const list = raw[keyword]
    if (isList(list) && list.length > 0) rules[keyword] = Array.from(list, child => visit(child))
  }
  for (const keyword of MAP_KEYWORDS) {
    const map = raw[keyword]
    if (!isRecord(map)) continue
    rules[keyword] = Object.fromEntries(Object.entries(map).map(([name, child]) => [name, visit(child)]))
  }
}

/** False if a pattern had to go. */
function dropPatterns(rules: Rules, isCheckable: (pattern: string) => boolean): boolean {
  let complete = true
  if (rules.pattern !== undefined && !isCheckable(rules.pattern)) {
    delete rules.pattern
    complete = false
  }
  for (const pattern of Object.keys(rules.patternProperties ?? {})) {
    if (isCheckable(pattern)) continue
    // Any name might have matched, so none can be called additional.
    delete rules.patternProperties?.[pattern]
    rules.additionalProperties = true
    complete = false
  }
  return complete
}
