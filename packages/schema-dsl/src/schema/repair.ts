import { type Document, type Node, type Rules, targetOf } from './node.js'
import { appliedInPlace, appliedToParts } from './walk.js'

/** Removes references that come back to themselves without going into the value, and returns their holders. */
export function cutEndlessReferences(document: Document): Rules[] {
  const cut: Rules[] = []
  const open = new Set<Rules>()
  const done = new Set<Rules>()
  const stack: { rules: Rules; next: Rules[] }[] = []
  const enter = (rules: Rules): void => {
    open.add(rules)
    stack.push({ rules, next: appliedInPlace(document, rules) })
  }
  for (const start of document.targets.values()) {
    if (!done.has(start)) enter(start)
    for (let top = stack.at(-1); top; top = stack.at(-1)) {
      const next = top.next.pop()
      if (!next) {
        open.delete(top.rules)
        done.add(top.rules)
        stack.pop()
      } else if (open.has(next)) {
        // Trees have no cycles, so one of the steps that led here was a reference.
        const holder = stack.findLast(({ rules }, index) => {
          return targetOf(document, rules) === (stack[index + 1]?.rules ?? next)
        })
        if (!holder) continue
        delete holder.rules.$ref
        cut.push(holder.rules)
        for (const { rules } of stack.splice(stack.indexOf(holder) + 1)) open.delete(rules)
      } else if (!done.has(next)) enter(next)
    }
  }
  return cut
}

/**
 * A `vague` schema accepts more than its author meant. Under `not`, `if`, `oneOf` or `maxContains` that would
 * refuse good values, so those rules are loosened.
 */
export function loosenAround(vague: Set<Rules>, document: Document): void {
  if (vague.size === 0) return
  const users = new Map<Rules, Rules[]>()
  for (const user of document.all) {
    for (const used of [...appliedInPlace(document, user), ...appliedToParts(user)]) {
      const known = users.get(used)
      if (known) known.push(user)
      else users.set(used, [user])
    }
  }
  for (const rules of vague) for (const user of users.get(rules) ?? []) vague.add(user)

  const isVague = (node: Node | undefined): boolean => typeof node === 'object' && vague.has(node)
  for (const rules of vague) {
    if (isVague(rules.not)) delete rules.not
    if (isVague(rules.contains)) delete rules.maxContains
    if (isVague(rules.if)) {
      addAlternatives(rules, [{ allOf: [rules.if ?? true, rules.then ?? true] }, rules.else ?? true])
      for (const keyword of ['if', 'then', 'else'] as const) delete rules[keyword]
    }
    if (rules.oneOf?.some(isVague)) {
      addAlternatives(rules, rules.oneOf)
      delete rules.oneOf
    }
  }
}

function addAlternatives(rules: Rules, anyOf: Node[]): void {
  if (rules.anyOf) rules.allOf = [...(rules.allOf ?? []), { anyOf }]
  else rules.anyOf = anyOf
}
