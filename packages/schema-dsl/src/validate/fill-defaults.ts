import { alwaysApplied, declarationsOf, defaultsOf } from '../schema/defaults.js'
import { isList, isRecord, resolved, type Rules } from '../schema/node.js'
import { onlyRules } from '../schema/walk.js'
import { isComposite } from './equality.js'
import { hasType } from './explain-value.js'
import type { Matcher } from './matcher.js'

/** Alternatives tried in vain for one call's arguments. Unions inside unions have exponentially many. */
const MOST_MISSES = 2000
/** Defaults filled in inside one default. A recursive schema could ask for them without end. */
const MOST_NESTED_DEFAULTS = 100

/**
 * `value` with the defaults of the required properties that it lacks. Only the objects and arrays on the way to one
 * are copied, and `value` is never changed. The result may still fail the schema.
 */
export function fillDefaults(matcher: Matcher, node: Rules, value: unknown): unknown {
  return new Filler(matcher).complete([node], value)
}

class Filler {
  /** By value and then by schemas, so that the branches of a recursive union share their work. */
  readonly #completed = new Map<unknown, Map<string, unknown>>()
  readonly #ids = new Map<Rules, number>()
  /** Set while the inside of a default is being completed. */
  #nestedLeft: number | undefined
  #missesLeft = MOST_MISSES

  constructor(private readonly matcher: Matcher) {}

  complete(schemas: Rules[], value: unknown): unknown {
    if (!isComposite(value) || this.#passes(schemas, value)) return value
    const key = schemas.map(rules => this.#idOf(rules)).join()
    const known = this.#completed.get(value) ?? new Map<string, unknown>()
    this.#completed.set(value, known)
    if (!known.has(key)) known.set(key, this.#search(schemas, value))
    return known.get(key)
  }

  #idOf(rules: Rules): number | undefined {
    if (!this.#ids.has(rules)) this.#ids.set(rules, this.#ids.size)
    return this.#ids.get(rules)
  }

  #passes(schemas: Rules[], value: unknown): boolean {
    return schemas.every(rules => this.matcher.matches(rules, value))
  }

  /** Fills in what certainly applies, then tries alternatives until the value passes. */
  #search(schemas: Rules[], value: unknown): unknown {
    const attempt = (chosen: Rules[]): unknown => {
      const applied = alwaysApplied(this.matcher.document, chosen)
      const filled = isRecord(value) ? this.#fillObject(applied, value) : this.#fillItems(applied, value)
      if (this.#passes(schemas, filled)) return filled
      const alternatives = this.#nextChoice(applied, filled)
      for (const alternative of alternatives) {
        const candidate = attempt([...chosen, alternative])
        // A sole alternative is kept even if it fails, so that the violations name only the caller's mistakes.
        if (alternatives.length === 1 || this.#passes(schemas, candidate)) return candidate
        if (--this.#missesLeft < 0) break
      }
      return filled
    }
    return attempt(schemas)
  }

  /** The alternatives of the first condition or union in `applied` that is still undecided. */
  #nextChoice(applied: Set<Rules>, value: unknown): Rules[] {
    const { matcher } = this
    for (const rules of applied) {
      const conditional =
        rules.if !== undefined && (matcher.matches(rules.if, value) ? rules.then : rules.else)
      const dependent = Object.entries(rules.dependentSchemas ?? {}).filter(([name]) => has(value, name))
      for (const choice of [
        [conditional],
        ...dependent.map(([, node]) => [node]),
        rules.anyOf,
        rules.oneOf,
      ]) {
        const all = onlyRules(choice ?? [])
        if (all.some(alternative => applied.has(alternative))) continue
        const matching = all.filter(alternative => matcher.matches(alternative, value))
        const fitting = all.filter(other => !matching.includes(other) && this.#couldFit(other, value))
        if (matching.length + fitting.length > 0) return [...matching, ...fitting]
      }
    }
    return []
  }

  /** False if the value has another type, or a tag such as `kind` that picks another alternative. */
  #couldFit(alternative: Rules, value: unknown): boolean {
    const { matcher } = this
    const { type, properties = {} } = resolved(matcher.document, alternative)
    if (type?.every(name => !hasType(value, name))) return false
    return Object.entries(properties).every(
      ([name, node]) =>
        !has(value, name) || !resolved(matcher.document, node).enum || matcher.matches(node, value[name]),
    )
  }

  #fillObject(applied: Set<Rules>, value: Record<string, unknown>): unknown {
    const changes = new Map<string, unknown>()
    for (const [name, given] of Object.entries(value)) {
      const completed = isComposite(given) ? this.complete(this.#schemasOf(applied, name), given) : given
      if (!Object.is(completed, given)) changes.set(name, completed)
    }
    const required = new Set([...applied].flatMap(rules => rules.required ?? []))
    // A property that is given or filled in may require others, so the set grows as it is read.
    const present = new Set([...Object.keys(value).filter(name => has(value, name)), ...required])
    for (const name of present) {
      if (!has(value, name)) {
        const [offered] = defaultsOf(this.matcher.document, declarationsOf(applied, name))
        if (offered === undefined) continue
        changes.set(name, this.#completeDefault(this.#schemasOf(applied, name), offered))
      }
      for (const { dependentRequired = {} } of applied) {
        if (Object.hasOwn(dependentRequired, name))
          dependentRequired[name]?.forEach(other => present.add(other))
      }
    }
    return changes.size === 0 ? value : Object.fromEntries([...Object.entries(value), ...changes])
  }

  #fillItems(applied: Set<Rules>, value: unknown): unknown {
    if (!isList(value)) return value
    const items = value.map((item, at) => {
      const schemas = [...applied].map(
        rules => rules.prefixItems?.[at] ?? rules.items ?? rules.unevaluatedItems,
      )
      return this.complete(onlyRules(schemas), item)
    })
    return items.every((item, at) => Object.is(item, value[at])) ? value : items
  }

  #schemasOf(applied: Set<Rules>, name: string): Rules[] {
    const evaluating = [...applied].flatMap(rules => {
      const { properties = {}, patternProperties = {}, additionalProperties } = rules
      const own = Object.entries(patternProperties)
        .filter(([pattern]) => this.matcher.matchesPattern(pattern, name))
        .map(([, node]) => node)
      if (Object.hasOwn(properties, name)) own.push(properties[name] ?? true)
      return own.length > 0 ? own : (additionalProperties ?? [])
    })
    return onlyRules(
      evaluating.length > 0 ? evaluating : [...applied].map(rules => rules.unevaluatedProperties),
    )
  }

  /** A copy of the default, so that a tool cannot change the schema. A default of `{}` may itself lack defaults. */
  #completeDefault(schemas: Rules[], offered: unknown): unknown {
    const copy: unknown = isComposite(offered) ? JSON.parse(JSON.stringify(offered)) : offered
    const isOutermost = this.#nestedLeft === undefined
    this.#nestedLeft = (this.#nestedLeft ?? MOST_NESTED_DEFAULTS) - 1
    const completed = this.#nestedLeft < 0 ? copy : this.complete(schemas, copy)
    if (isOutermost) this.#nestedLeft = undefined
    return completed
  }
}

function has(value: unknown, name: string): value is Record<string, unknown> {
  return isRecord(value) && Object.hasOwn(value, name) && value[name] !== undefined
}
