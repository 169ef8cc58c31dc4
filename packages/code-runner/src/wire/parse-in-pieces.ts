import type { Json, JsonObject } from '@oda/lossless-json'
import { endOfString } from './weigh.js'

/** A list or object whose closing bracket has not been reached. Positions are offsets into the text. */
interface Open {
  readonly isList: boolean
  readonly start: number
  /** Where the members that are not yet parsed begin. */
  unparsed: number
  /** Where the member being read begins. */
  member: number
  /** Exists once a cut has fallen inside it. */
  built?: Json[] | JsonObject
}

/**
 * Builds what `parse` would from compact JSON, but gives it only about `pieceBytes` of members at once, and
 * yields after each piece. Throws where `parse` does, and a SyntaxError for a fault between pieces.
 */
export function* parseInPieces(
  text: Buffer,
  parse: (piece: string) => Json,
  pieceBytes: number,
): Generator<undefined, Json> {
  const stack: Open[] = []
  let lastCut = 0

  function parseMembers(open: Open, end: number): void {
    const built = (open.built ??= open.isList ? [] : {})
    if (end < open.unparsed) return
    const members = text.toString('utf8', open.unparsed, end)
    if (members.trim() === '') throw new SyntaxError('a member is missing')
    addAll(built, parse(open.isList ? `[${members}]` : `{${members}}`))
  }

  /** Builds every member that is complete at the comma at `end`. */
  function cut(end: number): void {
    for (const [depth, open] of stack.entries()) {
      const isInnermost = depth === stack.length - 1
      const next = isInnermost ? end + 1 : open.member
      parseMembers(open, next - 1)
      open.unparsed = next
    }
  }

  for (let at = 0; at < text.length; at++) {
    const byte = text[at]
    if (byte === 0x22) at = endOfString(text, at + 1)
    else if (byte === 0x5b || byte === 0x7b) {
      stack.push({ isList: byte === 0x5b, start: at, unparsed: at + 1, member: at + 1 })
    } else if (byte === 0x2c) {
      const open = stack.at(-1)
      if (open && at - lastCut >= pieceBytes) {
        cut(at)
        lastCut = at
        yield
      }
      if (open) open.member = at + 1
    } else if (byte === 0x5d || byte === 0x7d) {
      const open = stack.pop()
      if (!open?.built) continue
      if (open.isList !== (byte === 0x5d)) throw new SyntaxError('brackets do not match')
      parseMembers(open, at)
      const parent = stack.at(-1)
      if (!parent?.built) {
        if (open.start > 0 || at + 1 < text.length) throw new SyntaxError('text surrounds the value')
        return open.built
      }
      attach(parent.built, text.toString('utf8', parent.member, open.start), open.built, parse)
      if (!',]}'.includes(text.toString('latin1', at + 1, at + 2)))
        throw new SyntaxError('a comma is missing')
      parent.unparsed = at + 2
    }
  }
  return parse(text.toString())
}

/** `lead` is what stands before the value in its parent: nothing in a list, `"key":` in an object. */
function attach(
  parent: Json[] | JsonObject,
  lead: string,
  value: Json,
  parse: (piece: string) => Json,
): void {
  if (!Array.isArray(parent)) {
    for (const key of Object.keys(parse(`{${lead} 0}`) as JsonObject)) define(parent, key, value)
  } else if (lead === '') parent.push(value)
  else throw new SyntaxError('a comma is missing')
}

function addAll(built: Json[] | JsonObject, members: Json): void {
  if (Array.isArray(built)) for (const member of members as Json[]) built.push(member)
  else for (const [key, member] of Object.entries(members as JsonObject)) define(built, key, member)
}

/** Assignment would take a `__proto__` key for the prototype. */
function define(object: JsonObject, key: string, value: Json): void {
  Object.defineProperty(object, key, { value, writable: true, enumerable: true, configurable: true })
}
