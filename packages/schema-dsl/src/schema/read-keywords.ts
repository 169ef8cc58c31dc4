import { COUNTS, isList, isRecord, NUMBER_BOUNDS, type Rules, TYPE_NAMES } from './node.js'

type Raw = Record<string, unknown>

const namesIn = (list: unknown[]): string[] => [...new Set(list.filter(name => typeof name === 'string'))]

/** Copies the well-formed keywords that hold no schema. False if the type could not be understood. */
export function readKeywords(raw: Raw, rules: Rules): boolean {
  readBounds(raw, rules)
  if (isList(raw.enum) && raw.enum.length > 0) rules.enum = raw.enum
  if (raw.const !== undefined) rules.enum = [raw.const]
  if (isList(raw.required)) rules.required = namesIn(raw.required)
  if (raw.uniqueItems === true) rules.uniqueItems = true
  if (typeof raw.pattern === 'string') rules.pattern = raw.pattern
  if (typeof raw.format === 'string') rules.format = raw.format
  if (typeof raw.description === 'string') rules.description = raw.description
  if (raw.default !== undefined) rules.default = raw.default
  if (raw.deprecated === true) rules.deprecated = true

  const needs = [raw.dependencies, raw.dependentRequired]
    .flatMap(map => (isRecord(map) ? Object.entries(map) : []))
    .flatMap(([name, list]) => (isList(list) ? [[name, namesIn(list)] as const] : []))
  if (needs.length > 0) rules.dependentRequired = Object.fromEntries(needs)

  if (raw.type === undefined) return true
  const declared = new Set(isList(raw.type) ? raw.type : [raw.type])
  const known = [...declared].flatMap(type => TYPE_NAMES.filter(name => name === type))
  if (known.length === 0 || known.length < declared.size) return false
  rules.type = known
  return true
}

function readBounds(raw: Raw, rules: Rules): void {
  for (const keyword of NUMBER_BOUNDS) {
    const bound = raw[keyword]
    if (typeof bound !== 'number' || !Number.isFinite(bound)) continue
    if (keyword !== 'multipleOf' || bound > 0) rules[keyword] = bound
  }
  for (const keyword of COUNTS) {
    const count = raw[keyword]
    if (typeof count === 'number' && Number.isInteger(count) && count >= 0) rules[keyword] = count
  }
  // In draft-04 the exclusive keywords are flags on the inclusive ones.
  for (const [flag, bound] of [
    ['exclusiveMinimum', 'minimum'],
    ['exclusiveMaximum', 'maximum'],
  ] as const) {
    if (raw[flag] !== true || rules[bound] === undefined) continue
    rules[flag] = rules[bound]
    delete rules[bound]
  }
}

/** OpenAPI's `nullable: true`. */
export function allowNull(rules: Rules, all: Rules[]): void {
  if (rules.type && !rules.type.includes('null')) rules.type.push('null')
  if (rules.enum && !rules.enum.includes(null)) rules.enum = [...rules.enum, null]
  const combined: Rules = {}
  for (const keyword of ['$ref', 'allOf', 'anyOf', 'oneOf'] as const) {
    if (rules[keyword] === undefined) continue
    Object.assign(combined, { [keyword]: rules[keyword] })
    delete rules[keyword]
  }
  if (Object.keys(combined).length === 0) return
  all.push(combined)
  rules.anyOf = [combined, { type: ['null'] }]
}
