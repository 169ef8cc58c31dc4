import type { Json, JsonObject } from './lossless-json.js'
import type { Place } from './place.js'
import { briefSnapshot, type Follower } from './snapshot.js'
import { type Encoded, tryWrite, write } from './try-encode-json.js'

/** Answers whether it has taken the part. */
type Offer = (part: string) => boolean

/** With `followsParts`, the text is what comes after the parts. Without it, any parts are void. */
export type EncodedInParts = Encoded & { readonly followsParts?: boolean }

/**
 * As `tryEncodeJson`, but offers the start of a long text while the rest is still being checked. Each part has
 * about `partLength` characters or more, and ends with a comma between two members. `offer` must not change the value.
 * Once it has answered false, that part and all the rest come in the result.
 */
export function tryEncodeInParts(value: unknown, partLength: number, offer: Offer): EncodedInParts {
  const writer = new PartWriter(partLength, offer)
  const taken = briefSnapshot(value, writer)
  if (taken.fault) return taken
  // A copy is made by a second walk, to which a proxy may have given other answers.
  if (taken.data !== value || !writer.hasBegun) return tryWrite(() => write(taken.data))
  return { ...tryWrite(() => writer.rest()), followsParts: writer.hasGiven }
}

/** A list or object whose closing bracket has not been written. */
interface Open {
  readonly place: Place
  /** The first member of which nothing has been written. */
  next: number
  /** What must come before that member: a comma, unless a bracket or a comma was written last. */
  lead: '' | ','
}

class PartWriter implements Follower {
  hasGiven = false
  /** By depth. */
  readonly #open: Open[] = []
  #declined = ''

  constructor(
    readonly stride: number,
    private readonly offer: Offer,
  ) {}

  get hasBegun(): boolean {
    return this.#open.length > 0
  }

  reached(place: Place, index: number): void {
    if (this.#declined) return
    const { text, open } = this.#moveTo(place)
    const part = text + writeUpTo(open, index)
    if (this.offer(part)) this.hasGiven = true
    else this.#declined = part
  }

  rest(): string {
    return this.#declined + this.#closeFrom(0)
  }

  /** The rest of each open list or object at `depth` or deeper. */
  #closeFrom(depth: number): string {
    let text = ''
    for (const { place, next, lead } of this.#open.splice(depth).toReversed()) {
      const { length } = place.names ?? (place.value as Json[])
      if (next < length) text += lead + writeMembers(place, next, length)
      text += place.names ? '}' : ']'
    }
    return text
  }

  /** Makes `place` the innermost open one, and gives the text that leads there. */
  #moveTo(place: Place): { text: string; open: Open } {
    const known = this.#open[place.depth]
    if (known?.place === place) return { text: this.#closeFrom(place.depth + 1), open: known }
    let text = ''
    if (place.parent) {
      const { text: before, open: holder } = this.#moveTo(place.parent)
      const { names } = place.parent
      const index = names ? names.indexOf(place.key as string, holder.next) : (place.key as number)
      text = before + writeUpTo(holder, index) + (names ? `${write(place.key)}:` : '')
      holder.next = index + 1
      holder.lead = ','
    }
    const open: Open = { place, next: 0, lead: '' }
    this.#open.push(open)
    return { text: text + (place.names ? '{' : '['), open }
  }
}

/** All that is still to come before member number `end`. */
function writeUpTo(open: Open, end: number): string {
  const { place, next, lead } = open
  open.next = end
  open.lead = ''
  return next < end ? `${lead}${writeMembers(place, next, end)},` : lead
}

function writeMembers({ value, names }: Place, start: number, end: number): string {
  if (names) {
    const writeMember = (name: string): string =>
      `${write(name)}:${write((value as JsonObject)[name] as Json)}`
    return names.slice(start, end).map(writeMember).join(',')
  }
  // Not `slice`, which reads the list's `constructor`. Its named keys are checked only after its items.
  const items: Json[] = []
  for (let index = start; index < end; index++) items.push((value as Json[])[index] as Json)
  return write(items).slice(1, -1)
}
