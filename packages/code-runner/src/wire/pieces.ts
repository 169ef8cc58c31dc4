import type { Json, JsonObject } from '@oda/lossless-json'
import type { Landmarks } from './weigh.js'

const COMMA = 0x2c

/** A list or object whose closing bracket has not been reached. Positions are offsets into the part being read. */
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
  /** Exists once there has been a cut. */
  #whole: Json | undefined

  /** `text` is the whole text, or its first part. */
  constructor(
    private text: Buffer,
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
    this.#planMembers(open, open.built, at)
    this.#checkAfter(at)
  }

  /** Between parts: the list or object whose members come next. */
  get innermost(): Json[] | JsonObject | undefined {
    return this.#stack.at(-1)?.built
  }

  /** Once a part that is not the last has been passed: builds it at once. It must end with a comma between members. */
  buildPart(): void {
    const { length } = this.text
    if (this.text[length - 1] !== COMMA || this.#stack.at(-1)?.member !== length)
      throw new SyntaxError('a part does not end between two members')
    this.#cut(length - 1)
    for (const step of this.#steps.splice(0)) step()
  }

  /** Goes on to the next part. */
  continueWith(text: Buffer): void {
    this.text = text
    this.#lastCut = 0
    for (const open of this.#stack) open.unparsed = open.member = 0
  }

  /** Once the whole text has been passed: builds the value, and yields between pieces. */
  *build(): Generator<undefined, Json> {
    if (this.#whole === undefined) return this.parse(this.text.toString())
    if (this.#stack.length > 0) throw new SyntaxError('a bracket is not closed')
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
      this.#planMembers(open, open.built ?? this.#planStart(open, this.#stack[depth - 1]), next - 1)
      open.unparsed = next
    }
    this.#lastCut = end
  }

  /** Makes `open` an empty list or object, and plans to put it in its parent. */
  #planStart(open: Open, parent: Open | undefined): Json[] | JsonObject {
    const built = (open.built = open.isList ? [] : {})
    if (parent?.built) {
      const { built: holder, member } = parent
      this.#steps.push(() =>
        attach(holder, this.text.toString('utf8', member, open.start), built, this.parse),
      )
    } else if (open.start > 0) throw new SyntaxError('text surrounds the value')
    else this.#whole = built
    return built
  }

  #planMembers({ isList, unparsed }: Open, built: Json[] | JsonObject, end: number): void {
    if (end < unparsed) return
    this.#steps.push(() => {
      const members = this.text.toString('utf8', unparsed, end)
      if (members.trim() === '') throw new SyntaxError('a member is missing')
      addAll(built, this.parse(isList ? `[${members}]` : `{${members}}`))
    })
  }

  /** No piece holds what follows the closing bracket, at `end`, of a list or object that was cut. */
  #checkAfter(end: number): void {
    const parent = this.#stack.at(-1)
    const next = this.text.toString('latin1', end + 1, end + 2)
    if (!parent && next !== '') throw new SyntaxError('text surrounds the value')
    if (!',]}'.includes(next)) throw new SyntaxError('a comma is missing')
    if (parent) parent.unparsed = end + 2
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

export function addAll(built: Json[] | JsonObject, members: Json): void {
  if (Array.isArray(built)) for (const member of members as Json[]) built.push(member)
  else for (const [key, member] of Object.entries(members as JsonObject)) define(built, key, member)
}

/** Assignment would take a `__proto__` key for the prototype. */
function define(object: JsonObject, key: string, value: Json): void {
  Object.defineProperty(object, key, { value, writable: true, enumerable: true, configurable: true })
}
