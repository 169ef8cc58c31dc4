import { isObject } from '@oda/lossless-json/internal'
import type { JsonSchema } from '@oda/protocol'

/** A tool, or anything else that is found like one. An object that changes must be replaced by a new one. */
export interface Searchable {
  readonly name: string
  /** What holds it, such as a namespace or a file, and then its own name. Default: the name alone. */
  readonly path?: readonly string[]
  readonly description: string
  readonly inputSchema?: JsonSchema | undefined
  readonly title?: string | undefined
}

export const ownName = ({ name, path }: Searchable): string => path?.at(-1) ?? name
export const holderOf = ({ path }: Searchable): string => path?.slice(0, -1).join(' ') ?? ''

export interface Field {
  readonly text: string
  /** How surely a word here says what the tool is for, from 0 to 1. */
  readonly weight: number
  /** In a text of more words than this, each one counts for less. */
  readonly usualWords: number
}

/** So many of a tool's arguments are read, and so many values of each. */
const MOST_ARGUMENTS = 40
const MOST_VALUES = 40
const LONGEST_SUMMARY = 300
const SENTENCE_END = /[.!?]\s|[\n。！？]/

const stringsIn = (list: unknown): string[] =>
  Array.isArray(list) ? list.slice(0, MOST_VALUES).filter(value => typeof value === 'string') : []

/** The description's first sentence. */
export function summaryOf({ description }: Searchable): string {
  return description.trimStart().slice(0, LONGEST_SUMMARY).split(SENTENCE_END, 1)[0] ?? ''
}

/** The texts by which a tool is found. */
export function fieldsOf(item: Searchable): Field[] {
  const summary = summaryOf(item)
  const { choices, names, details } = argumentTexts(item.inputSchema)
  return [
    { text: holderOf(item), weight: 0.6, usualWords: 4 },
    { text: ownName(item), weight: 0.75, usualWords: 8 },
    { text: item.title ?? '', weight: 0.5, usualWords: 8 },
    { text: summary, weight: 0.6, usualWords: 10 },
    { text: item.description.trimStart().slice(summary.length), weight: 0.33, usualWords: 40 },
    { text: choices.join(' '), weight: 0.4, usualWords: 20 },
    { text: names.join(' '), weight: 0.2, usualWords: 15 },
    { text: details.join(' '), weight: 0.12, usualWords: 60 },
  ]
}

/** The values of a required enum are kept apart, since many tools take their verb that way: `method: "get_diff"`. */
function argumentTexts(schema: JsonSchema | undefined): Record<'choices' | 'names' | 'details', string[]> {
  const [choices, names, details]: [string[], string[], string[]] = [[], [], []]
  const properties = isObject(schema?.properties) ? schema.properties : {}
  const required = stringsIn(schema?.required)
  for (const name of Object.keys(properties).slice(0, MOST_ARGUMENTS)) {
    const argument = properties[name]
    names.push(name)
    if (!isObject(argument)) continue
    const values = stringsIn(argument.enum)
    if (required.includes(name)) choices.push(...values)
    else names.push(...values)
    if (typeof argument.description === 'string') details.push(argument.description)
  }
  return { choices, names, details }
}
