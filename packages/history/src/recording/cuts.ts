import type { Json } from '@oda/lossless-json'
import { isObject } from '@oda/lossless-json/internal'
import type { LogLine, Redact } from '@oda/protocol'
import { imagesIn } from '@oda/protocol/internal'
import { clipEnd, clipMiddle } from '@oda/util/internal'
import type { EntryOf } from '../entries.js'

/** Characters kept of a program, a question's arguments, a returned value, the printed lines, or a result's text. */
const ROOM = 256 * 1024
/** How far a returned value is searched for images, and how much more room they get. */
const IMAGES = { parts: 500, characters: 2 * 1024 * 1024 }
/** The same for each argument of a call that may have effects. */
const ARGUMENT_ROOM = 8000
const LINE_ROOM = 16 * 1024
/** What a printed line takes apart from its text. */
const LINE_COST = 32
const HEADLINE_ROOM = 300

/** A copy of a value that takes about `room` characters at most, with `…` where it was cut, and without secrets. */
export type Shorten = (value: Json, room: number) => Json

const mark = (missing: number): string => `… (${missing} characters are not on record) …`

const cutText = (text: string, room = ROOM): string => clipMiddle(text, room, mark, 0.75)

export const headline = (text: string): string =>
  clipEnd(text.slice(0, HEADLINE_ROOM + 2).split('\n', 1)[0] ?? '', HEADLINE_ROOM)

type RunEnd = EntryOf<'run-ended'>['end']

/** Makes values fit for the record: bounded, and without secrets. */
export class Cuts {
  constructor(
    private readonly redact: Redact,
    private readonly shorten: Shorten,
  ) {}

  /** A question, an answer or a package's version, with each member cut apart so that none is missing. */
  members<Whole extends object>(whole: Whole): Whole {
    return mapMembers(whole, (member, name) => {
      if (typeof member === 'string') return cutText(this.redact(member))
      if (typeof member !== 'object' || member === null) return member
      if (name === 'args' || name === 'content') return this.arguments(member as Json, ROOM)
      return name === 'requestedSchema' || Array.isArray(member)
        ? this.shorten(member as Json, ROOM)
        : this.members(member)
    })
  }

  /** Each argument has room of its own, so that a file's long content does not crowd out its path. */
  arguments(args: Json, room = ARGUMENT_ROOM): Json {
    return this.shorten(
      isObject(args) ? mapMembers(args, member => this.shorten(member as Json, room)) : args,
      4 * room,
    )
  }

  /** The chat has taken the secrets out already. */
  end(end: RunEnd): RunEnd {
    const { value, failure, logs } = end.outcome
    return {
      ...end,
      text: cutText(end.text),
      outcome: {
        ...end.outcome,
        ...(value !== undefined && { value: this.shorten(value, ROOM + roomForImagesIn(value)) }),
        ...(failure && { failure: { ...failure, message: cutText(failure.message) } }),
        logs: cutLines(logs),
      },
    }
  }
}

const mapMembers = <Whole extends object>(
  whole: Whole,
  change: (member: unknown, name: string) => unknown,
): Whole =>
  Object.fromEntries(Object.entries(whole).map(([name, member]) => [name, change(member, name)])) as Whole

const roomForImagesIn = (value: Json): number =>
  imagesIn(value, IMAGES).reduce((sum, { data = '' }) => sum + data.length, 0)

function cutLines(lines: readonly LogLine[]): LogLine[] {
  const first = takeLines(lines, 0, 1)
  const last = takeLines(lines, lines.length - 1, -1).slice(0, lines.length - first.length)
  const missing = lines.length - first.length - last.length
  const gap: LogLine[] =
    missing > 0 ? [{ level: 'warn', text: `… (${missing} lines are not on record) …` }] : []
  return [...first, ...gap, ...last.reverse()]
}

function takeLines(lines: readonly LogLine[], from: number, step: number): LogLine[] {
  const taken: LogLine[] = []
  let left = ROOM / 2
  for (let line = lines[from]; line && left > 0; line = lines[from + step * taken.length]) {
    const text = cutText(line.text, LINE_ROOM)
    taken.push({ level: line.level, text })
    left -= text.length + LINE_COST
  }
  return taken
}
