import type { Json, JsonObject } from '@oda/lossless-json'
import type { Landmarks } from './weigh.js'

/** A list or object whose closing bracket has not been reached. Positions are offsets into the text. */
interface Open {
  readonly isList: boolean
  readonly start: number
  /** Where the members that no step parses yet begin. */
  unparsed: number
  /** Where the member being read begins. */
  member: number
  /** Exists once a cut has fallen inside it. */
  built: Json[] | JsonObject | undefined
}

/**
 * Builds what `parse` would from compact JSON, but gives it only about `pieceBytes` of members at once. The pass that
 * weighs the text also tells this where to cut. Throws where `parse` does, and a SyntaxError for a fault between pieces.
 */
export class Pieces implements Landmarks {
  readonly #stack: Open[] = []
  readonly #steps: (() => void)[] = []
  #lastCut = 0
  #whole: Json | undefined

  constructor(
    private readonly text: Buffer,
    private readonly parse: (piece: string) => Json,
    private readonly pieceBytes: number,
  ) {}

  opened(at: number, isList: boolean): void {
    this.#stack.push({ isList, start: at, unparsed: at + 1, member: at + 1, built: undefined })
  }

  comma(at: number): void {
    const open = this.#stack[this.#stack.length - 1]
    if (!open) return
    if (at - this.#lastCut >= this.pieceBytes) this.#cut(at)
    open.member = at + 1
  }

  closed(at: number, isList: boolean): void {
    const open = this.#stack.pop()
    if (!open?.built) return
    if (open.isList !== isList) throw new SyntaxError('brackets do not match')
    this.#finish(open, at)
  }

  /** Once the whole text has been passed: builds the value, and yields between pieces. */
  *build(): Generator<undefined, Json> {
    if (this.#whole === undefined) return this.parse(this.text.toString())
    for (const step of this.#steps) {
      step()
      yield
    }
    return this.#whole
  }

  /** Plans every member that is complete at the comma at `end`. */
  #cut(end: number): void {
    for (const [depth, open] of this.#stack.entries()) {
      const isInnermost = depth === this.#stack.length - 1
      const next = isInnermost ? end + 1 : open.member
      this.#planMembers(open, next - 1)
      open.unparsed = next
    }
    this.#lastCut = end
  }

  #finish(open: Open, end: number): void {
    const { text } = this
    const built = this.#planMembers(open, end)
    const parent = this.#stack.at(-1)
    if (!parent?.built) {
      if (open.start > 0 || end + 1 < text.length) throw new SyntaxError('text surrounds the value')
      this.#whole = built
      return
    }
    if (!',]}'.includes(text.toString('latin1', end + 1, end + 2)))
      throw new SyntaxError('a comma is missing')
    const { built: holder, member } = parent
    this.#steps.push(() => attach(holder, text.toString('utf8', member, open.start), built, this.parse))
    parent.unparsed = end + 2
  }

  #planMembers(open: Open, end: number): Json[] | JsonObject {
    const { isList, unparsed } = open
    const built = (open.built ??= isList ? [] : {})
    if (end < unparsed) return built
    this.#steps.push(() => {
      const members = this.text.toString('utf8', unparsed, end)
      if (members.trim() === '') throw new SyntaxError('a member is missing')
      addAll(built, this.parse(isList ? `[${members}]` : `{${members}}`))
    })
    return built
  }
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
