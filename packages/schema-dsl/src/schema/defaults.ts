import type { JsonSchema } from '@oda/types'
import { type Document, isRecord, type Node, type Rules, targetOf } from './node.js'
import { appliedToParts, onlyRules, reachable } from './walk.js'

const DEFAULTS_ARE_NOTES = Symbol('defaultsAreNotes')

/**
 * Marks the JSON Schema of a DSL or Standard Schema. Its own validator decides what is required, so a default
 * changes neither its declaration nor a check against it. The mark is not enumerable, so it is never copied or sent.
 */
export function withDefaultsAsNotes(schema: JsonSchema): JsonSchema {
  return Object.defineProperty(schema, DEFAULTS_ARE_NOTES, { value: true })
}

export const hasDefaultsAsNotes = (schema: unknown): boolean =>
  isRecord(schema) && DEFAULTS_ARE_NOTES in schema

export const hasDefaults = (document: Document): boolean =>
  document.all.some(rules => rules.default !== undefined)

/** `nodes`, and the schemas that always apply with them: through `$ref` and `allOf`. */
export function alwaysApplied(document: Document, nodes: Iterable<Node | undefined>): Set<Rules> {
  return reachable(onlyRules([...nodes]), rules => onlyRules([targetOf(document, rules), rules.allOf]))
}

/** The schemas of which `rules` applies some, depending on the value. */
function branchesOf(rules: Rules): Rules[] {
  const { anyOf, oneOf, dependentSchemas = {} } = rules
  return onlyRules([anyOf, oneOf, rules.then, rules.else, Object.values(dependentSchemas)])
}

function possiblyApplied(document: Document, nodes: Node[]): Set<Rules> {
  return reachable(onlyRules(nodes), rules =>
    onlyRules([targetOf(document, rules), rules.allOf, branchesOf(rules)]),
  )
}

/** The defaults that `nodes` offer for the value that they describe, the outermost first. */
export function defaultsOf(document: Document, nodes: Node[]): unknown[] {
  const offering = reachable(onlyRules(nodes), rules =>
    onlyRules([targetOf(document, rules), rules.allOf, rules.anyOf, rules.oneOf]),
  )
  return [...offering].filter(rules => rules.default !== undefined).map(rules => rules.default)
}

/** What `schemas` declare for the property `name`. */
export function declarationsOf(schemas: Iterable<Rules>, name: string): Rules[] {
  return onlyRules(
    [...schemas].map(({ properties = {} }) => (Object.hasOwn(properties, name) ? properties[name] : true)),
  )
}

/** The schemas that each describe a whole value: the root, a property or an item. */
export function valueSchemas(document: Document): Rules[] {
  return onlyRules([document.root, document.all.flatMap(appliedToParts)])
}

/** The defaults of an object's properties. */
interface ObjectDefaults {
  /** The schemas that always apply to that object. */
  readonly always: ReadonlySet<Rules>
  readonly byName: ReadonlyMap<string, unknown[]>
}

/** One schema may declare a property, a second require it and a third give its default, so they are read together. */
export function objectDefaults(document: Document): ObjectDefaults[] {
  return [...valueSchemas(document), ...document.all.flatMap(branchesOf)].flatMap(start => {
    const byName = new Map<string, unknown[]>()
    const always = alwaysApplied(document, [start])
    for (const { properties = {} } of always) {
      for (const [name, node] of Object.entries(properties)) {
        const offered = defaultsOf(document, [node])
        if (offered.length > 0) byName.set(name, [...(byName.get(name) ?? []), ...offered])
      }
    }
    return byName.size > 0 ? [{ always, byName }] : []
  })
}

/** For declarations: takes each property that has a default out of `required`. */
export function makeDefaultedOptional(document: Document): void {
  if (!hasDefaults(document)) return
  for (const { always, byName } of objectDefaults(document)) {
    for (const rules of possiblyApplied(document, [...always])) {
      rules.required &&= rules.required.filter(name => !byName.has(name))
    }
  }
  const offers = (branch: Node, name: string): boolean =>
    defaultsOf(document, declarationsOf(alwaysApplied(document, [branch]), name)).length > 0
  for (const rules of document.all) {
    for (const union of [rules.anyOf, rules.oneOf]) {
      if (union)
        rules.required &&= rules.required.filter(name => !union.every(branch => offers(branch, name)))
    }
  }
}
