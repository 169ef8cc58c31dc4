import { type Document, type Node, type Rules, targetOf, type TypeName } from '../schema/node.js'
import { literal } from '../text.js'
import {
  braces,
  docComment,
  intersection,
  memberName,
  NEVER,
  notesOn,
  operand,
  type Type,
  union,
  UNKNOWN,
} from './syntax.js'

/** Beyond this many nested schemas a type is `unknown`: nobody reads that far. */
const DEEPEST_TYPE = 32
/** A type that is used twice is repeated up to this many characters, and named beyond. */
const LONGEST_REPEATED = 60
const MOST_LITERALS = 500

/** What one set of declarations has so far. */
export interface Written {
  /** The named types: their text, by name. */
  readonly aliases: Map<string, string>
  /** The object types that have been shown with their comments. */
  readonly objects: Set<string>
}

/**
 * The type of the document's root. Adds the named types that it needs, with names that start with `prefix`,
 * and to `gaps` what it had to leave out.
 */
export function writeType(
  document: Document,
  prefix: string,
  side: 'Args' | 'Result',
  { aliases, objects }: Written,
  gaps: Set<string>,
): Type {
  const written = new Map<Rules, Type>()
  const open = new Set<Rules>()
  const named = new Map<Rules, string>()
  const shared = sharedTargets(document)

  function nameOf(rules: Rules): string {
    // The underscore keeps names apart from globals such as `Node` and `Promise`.
    const stem = `${prefix}_${pascalCase(document.names.get(rules) ?? '') || side}`
    let name = named.get(rules)
    if (name !== undefined) return name
    name = aliases.has(stem) ? `${stem}_${aliases.size}` : stem
    named.set(rules, name)
    aliases.set(name, UNKNOWN.text)
    return name
  }

  function write(node: Node | undefined): Type {
    if (typeof node !== 'object') return node === false ? NEVER : UNKNOWN
    if (open.has(node)) return { text: nameOf(node) }
    const known = written.get(node)
    if (known) return known
    if (open.size >= DEEPEST_TYPE) {
      gaps.add(`what lies more than ${DEEPEST_TYPE} schemas deep`)
      return UNKNOWN
    }
    open.add(node)
    let type = combine(node)
    open.delete(node)
    if (named.has(node) || (shared.has(node) && type.text.length > LONGEST_REPEATED)) {
      aliases.set(nameOf(node), type.text)
      type = { text: nameOf(node) }
    }
    written.set(node, type)
    return type
  }

  function combine(rules: Rules): Type {
    const applied = [targetOf(document, rules), ...(rules.allOf ?? [])].map(write)
    for (const list of [rules.anyOf, rules.oneOf]) if (list) applied.push(union(list.map(write)))
    const rest = intersection(applied)
    if (rules.enum && rules.enum.length <= MOST_LITERALS) {
      return intersection([union(rules.enum.map(value => ({ text: literal(value) }))), rest])
    }
    if (rules.enum) gaps.add(`a list of ${rules.enum.length} allowed values`)
    // A bare `type: 'object'` adds nothing to the shapes that come with it.
    if (rest.text !== UNKNOWN.text && rules.type?.join() === 'object' && !hasShape(rules)) return rest
    const types = rules.type ?? impliedTypes(rules)
    return intersection([types ? union(types.map(type => writeAs(type, rules))) : UNKNOWN, rest])
  }

  function writeAs(type: TypeName, rules: Rules): Type {
    if (type === 'object') return { text: writeObject(rules) }
    if (type === 'array') return { text: writeArray(rules) }
    return { text: type === 'integer' ? 'number' : type }
  }

  function writeArray({ prefixItems, items, minItems = 0, maxItems = Infinity }: Rules): string {
    const rest = `${operand(write(items))}[]`
    if (!prefixItems) return rest
    const elements = prefixItems.map((node, at) =>
      at < minItems ? write(node).text : `${operand(write(node))}?`,
    )
    if (items !== false && maxItems > prefixItems.length) elements.push(`...${rest}`)
    return `[${elements.join(', ')}]`
  }

  function writeObject(rules: Rules): string {
    const required = new Set(rules.required)
    const properties = new Map(Object.entries(rules.properties ?? {}))
    for (const name of required) if (!properties.has(name)) properties.set(name, true)
    const bare = [...properties].map(
      ([name, node]) => `${memberName(name)}${required.has(name) ? '' : '?'}: ${write(node).text}`,
    )
    const commented = [...properties.values()].map(
      (node, at) => docComment(describe(document, node)) + bare[at],
    )
    // A server's tools often give the same records. Their comments are worth reading once.
    const whole = commented.join('\n')
    const members = side === 'Result' && objects.has(whole) ? bare : commented
    objects.add(whole)
    const others = Object.values(rules.patternProperties ?? {})
    const additional = rules.additionalProperties ?? rules.unevaluatedProperties
    if (additional) others.push(additional)
    if (members.length === 0) {
      const values = others.length === 0 && additional === undefined ? UNKNOWN : union(others.map(write))
      members.push(`[key: string]: ${values.text}`)
    } else if (others.length > 0 || (!rules.properties && additional !== false)) {
      // An index signature must also admit the declared properties.
      members.push('[key: string]: unknown')
    }
    return braces(members)
  }

  return write(document.root)
}

/** The description of a value and the notes on it, also from behind a reference, a union or an array. */
export function describe(document: Document, node: Node): string {
  if (typeof node !== 'object') return ''
  const sources = [node, targetOf(document, node), ...(node.allOf ?? []), ...(node.anyOf ?? [])]
  const description = sources.filter(source => typeof source === 'object').find(rules => rules.description)
  const alternatives = (node.anyOf ?? []).filter(
    other => typeof other !== 'object' || other.type?.join() !== 'null',
  )
  const certain = sources.filter(
    source => alternatives.length < 2 || !alternatives.some(other => other === source),
  )
  const items = typeof node.items === 'object' ? [node.items.description ?? '', ...notesOn(node.items)] : []
  const each = items.join(' ').trim()
  return [description?.description, ...new Set(certain.flatMap(notesOn)), each && `Each item: ${each}`]
    .filter(Boolean)
    .join(' ')
}

export function pascalCase(text: string): string {
  const words = text.slice(0, 64).match(/[A-Za-z\d]+/g) ?? []
  return words.map(word => word.charAt(0).toUpperCase() + word.slice(1)).join('')
}

const hasShape = (rules: Rules): boolean =>
  Boolean(rules.properties ?? rules.required ?? rules.patternProperties ?? rules.additionalProperties)

function impliedTypes(rules: Rules): TypeName[] | undefined {
  if (hasShape(rules)) return ['object']
  return (rules.items ?? rules.prefixItems) ? ['array'] : undefined
}

/** The targets that are used more than once, counting the place where one is written. */
function sharedTargets(document: Document): Set<Rules> {
  const used = new Set<Node | undefined>()
  const shared = new Set<Rules>()
  for (const rules of document.all) {
    const { properties = {}, patternProperties = {}, prefixItems, allOf, anyOf, oneOf } = rules
    const parts = [
      Object.values(properties),
      Object.values(patternProperties),
      prefixItems,
      allOf,
      anyOf,
      oneOf,
    ]
    for (const node of [
      targetOf(document, rules),
      rules.items,
      rules.additionalProperties,
      ...parts,
    ].flat()) {
      if (typeof node === 'object' && used.has(node)) shared.add(node)
      used.add(node)
    }
  }
  return shared
}
