const MOST_MEMBERS = 100
/** A proxy can make up prototypes without end. */
const MOST_PROTOTYPES = 16
/** Parameters that are plain names. Anything else is left out rather than guessed at. */
const PLAIN_PARAMETERS = /^[\w$\s*]*\(([\w$\s,.]*)\)/
const OF_EVERY_FUNCTION = new Set(['length', 'name', 'prototype', 'arguments', 'caller'])

/** Registered, so that it holds across two installed copies of this package. */
const DESCRIBED = Symbol.for('oda.members')

/** An object that stands for a service in another process, and is described as that one was. */
export const standInFor = (members: string): object => ({ [DESCRIBED]: members })

/** One line for each member of a service, inherited ones too. Runs no getter, shows no value and never throws. */
export function describeMembers(service: unknown): string {
  try {
    if (Array.isArray(service) || ArrayBuffer.isView(service)) return 'The service is an array.'
    if (typeof service !== 'function' && (typeof service !== 'object' || service === null)) {
      return `The service is a value of type ${typeOf(service)}.`
    }
    if (DESCRIBED in service) return String(service[DESCRIBED])
    const lines = [...membersOf(service)].map(([name, member]) => describe(name, member))
    if (typeof service === 'function')
      lines.unshift(`(${parametersOf(service)}) // the service is a function`)
    const left = lines.length - MOST_MEMBERS
    if (left > 0) lines.splice(MOST_MEMBERS, left, `// and ${left} more`)
    return lines.join('\n') || 'The service has no members that can be seen.'
  } catch {
    return 'The members of the service cannot be read.'
  }
}

function membersOf(service: object): Map<string, PropertyDescriptor> {
  const members = new Map<string, PropertyDescriptor>()
  let layer: object | null = service
  for (let depth = 0; layer && depth < MOST_PROTOTYPES; depth++, layer = Reflect.getPrototypeOf(layer)) {
    if (depth > 0 && isBasePrototype(layer)) break
    for (const name of Object.getOwnPropertyNames(layer)) {
      if (name === 'constructor' || members.has(name)) continue
      if (typeof layer === 'function' && OF_EVERY_FUNCTION.has(name)) continue
      const member = Object.getOwnPropertyDescriptor(layer, name)
      if (member) members.set(name, member)
    }
  }
  return members
}

/** `Object.prototype` or `Function.prototype`, of any realm. */
function isBasePrototype(layer: object): boolean {
  return (
    Object.hasOwn(layer, 'isPrototypeOf') || (typeof layer === 'function' && Object.hasOwn(layer, 'bind'))
  )
}

function describe(name: string, member: PropertyDescriptor): string {
  const key = /^[A-Za-z_$][\w$]*$/.test(name) ? name : JSON.stringify(name)
  if (!('value' in member)) return `${key}: unknown // accessor`
  const value: unknown = member.value
  return typeof value === 'function' ? `${key}(${parametersOf(value)})` : `${key}: ${typeOf(value)}`
}

function parametersOf(method: object): string {
  const source = Function.prototype.toString.call(method).slice(0, 500)
  if (source.includes('[native code]')) return '…'
  const names = PLAIN_PARAMETERS.exec(source)?.[1] ?? /^(?:async\s+)?([\w$]+)\s*=>/.exec(source)?.[1]
  return names?.replace(/\s+/g, ' ').trim() ?? '…'
}

function typeOf(value: unknown): string {
  if (value === null) return 'null'
  return Array.isArray(value) ? 'array' : typeof value
}
