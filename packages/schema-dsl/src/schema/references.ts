import { isList, isRecord, MAP_KEYWORDS } from './node.js'

/** Gives relative ids something to resolve against. Nothing is ever fetched. */
const DEFAULT_BASE = 'oda://schema/root'
const DATA_KEYWORDS = new Set(['const', 'enum', 'default', 'examples'])
const MAPS = new Set<string>([...MAP_KEYWORDS, '$defs', 'definitions', 'dependencies'])

/** The part of the document that `reference`, written in `from`, points at. */
export type Resolve = (reference: string, from: object) => unknown

export function createResolver(root: unknown): Resolve {
  const bases = new Map<object, string>()
  const identified = new Map<string, unknown>([[DEFAULT_BASE, root]])
  const identify = (uri: string, schema: object): void => {
    if (!identified.has(uri)) identified.set(uri, schema)
  }
  const pending: [unknown, string][] = [[root, DEFAULT_BASE]]
  for (const [schema, outerBase] of pending) {
    if (typeof schema !== 'object' || schema === null || bases.has(schema)) continue
    const keywords = isRecord(schema) ? schema : {}
    const id = keywords.$id ?? keywords.id
    const [base, fragment] = (typeof id === 'string' && locate(id, outerBase)) || [outerBase, '']
    bases.set(schema, base)
    identify(base, schema)
    for (const anchor of [fragment, keywords.$anchor, keywords.$dynamicAnchor]) {
      if (typeof anchor === 'string' && anchor) identify(`${base}#${anchor}`, schema)
    }
    for (const [key, value] of Object.entries<unknown>({ ...schema })) {
      if (DATA_KEYWORDS.has(key)) continue
      const children = MAPS.has(key) && isRecord(value) ? Object.values(value) : [value]
      for (const child of children) pending.push([child, base])
    }
  }

  return (reference, from) => {
    const location = locate(reference, bases.get(from) ?? DEFAULT_BASE)
    if (!location) return undefined
    const [base, fragment] = location
    if (fragment && !fragment.startsWith('/')) return identified.get(`${base}#${fragment}`)
    return follow(identified.get(base), fragment)
  }
}

function locate(reference: string, base: string): [base: string, fragment: string] | undefined {
  const [address = '', ...rest] = reference.split('#')
  if (address && !URL.canParse(address, base)) return undefined
  return [address ? new URL(address, base).href : base, decode(rest.join('#'))]
}

function decode(fragment: string): string {
  try {
    return decodeURIComponent(fragment)
  } catch {
    return fragment
  }
}

function follow(start: unknown, pointer: string): unknown {
  let at = start
  for (const token of pointer.split('/').slice(1)) {
    const key = token.replaceAll('~1', '/').replaceAll('~0', '~')
    if (isList(at)) at = at[Number(key)]
    else at = isRecord(at) && Object.hasOwn(at, key) ? at[key] : undefined
  }
  return at
}
