import { declarationsOf, defaultsOf, objectDefaults, valueSchemas } from '../schema/defaults.js'
import type { Rules } from '../schema/node.js'
import { loosenAround } from '../schema/repair.js'
import { fillDefaults } from './fill-defaults.js'
import type { Matcher } from './matcher.js'

/**
 * A matcher that also accepts each default that breaks its own schema, as in `{ type: 'string', default: null }`.
 * It rewrites the document of `strict`, which must not be used afterwards.
 */
export function admitDefaults(strict: Matcher): Matcher {
  const broken = brokenDefaults(strict)
  if (broken.size === 0) return strict
  const all = [...strict.document.all]
  for (const [rules, defaults] of broken) {
    const [isDefault, original]: [Rules, Rules] = [{ enum: [...defaults] }, { ...rules }]
    const [offered] = defaultsOf(strict.document, [rules])
    for (const keyword of Object.keys(rules)) Reflect.deleteProperty(rules, keyword)
    Object.assign(rules, { if: isDefault, else: original }, offered !== undefined && { default: offered })
    all.push(isDefault, original)
  }
  const document = { ...strict.document, all }
  loosenAround(new Set(broken.keys()), document)
  return strict.withDocument(document)
}

/** The defaults that a schema would refuse, even with the defaults inside them filled in. */
function brokenDefaults(matcher: Matcher): Map<Rules, Set<unknown>> {
  const { document } = matcher
  const broken = new Map<Rules, Set<unknown>>()
  function check(rules: Rules, defaults: unknown[]): void {
    for (const offered of defaults) {
      if (matcher.matches(rules, fillDefaults(matcher, rules, offered))) continue
      broken.set(rules, (broken.get(rules) ?? new Set()).add(offered))
    }
  }
  for (const rules of valueSchemas(document)) check(rules, defaultsOf(document, [rules]))
  for (const { always, byName } of objectDefaults(document)) {
    for (const [name, defaults] of byName) {
      for (const rules of declarationsOf(always, name)) check(rules, defaults)
    }
  }
  matcher.forget()
  return broken
}
