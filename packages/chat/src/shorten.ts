import type { Json, JsonObject } from '@oda/lossless-json'
import type { Redact } from '@oda/protocol'
import { imagesIn, type KeptImage } from '@oda/protocol/internal'
import { clipMiddle, startOf } from '@oda/util/internal'

/** What a value costs to keep, in characters, apart from its text. */
const VALUE_COST = 8
/** Secrets are also looked for this far past a cut, so that one which the cut would split is still found. */
const LONGEST_SECRET = 16_384
/** Every result is searched for images, so the search must stay quick. */
const MOST_PARTS_SEARCHED = 500

export interface Budget {
  left: number
  readonly redact?: Redact | undefined
}

/** A copy of `value` that spends at most about `budget.left` characters, with `…` where something was cut. */
export function shorten(value: Json, budget: Budget): Json {
  budget.left -= VALUE_COST
  if (typeof value === 'string') return shortenText(value, budget)
  if (typeof value !== 'object' || value === null) return value
  if (Array.isArray(value)) {
    const items: Json[] = []
    for (const item of value) {
      if (budget.left <= 0) return [...items, `… ${value.length - items.length} more`]
      items.push(shorten(item, budget))
    }
    return items
  }
  let copy: JsonObject = {}
  for (const key of Object.keys(value)) {
    if (budget.left <= 0) return { ...copy, '…': '…' }
    const [name, member] = [shortenText(key, budget), shorten(value[key] ?? null, budget)]
    // Assigning this one name would set the prototype.
    if (name === '__proto__') copy = { ...copy, [name]: member }
    else copy[name] = member
  }
  return copy
}

export function shortenText(text: string, budget: Budget): string {
  const room = Math.max(budget.left, 32)
  budget.left -= Math.min(text.length, room)
  const safe = budget.redact ? budget.redact(text.slice(0, room + LONGEST_SECRET)) : text
  if (text.length <= room) return safe
  // A slice would keep the whole of the long text alive; going through bytes makes a copy.
  return `${Buffer.from(startOf(safe, room)).toString()}… (${text.length} characters)`
}

/** At most about `room` characters of the start and the end of `text`, since an error often names its cause last. */
export function shortenMiddle(text: string, room: number, redact?: Redact): string {
  const safe = redact ? redact(clipMiddle(text, room + 2 * LONGEST_SECRET, () => '…')) : text
  if (safe.length <= room) return safe
  const short = clipMiddle(safe, room, () => ` … (${text.length} characters; the middle is left out) … `)
  return Buffer.from(short).toString()
}

/** The images in `value`, with at most `room` characters of data. One whose data holds a secret keeps none. */
export function shortenImages(value: unknown, room: number, redact?: Redact): KeptImage[] {
  return imagesIn(value, { parts: MOST_PARTS_SEARCHED, characters: room }).map(({ mimeType, data }) =>
    data === undefined || (redact && redact(data) !== data) ? { mimeType } : { mimeType, data },
  )
}
