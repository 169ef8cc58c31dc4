import { printable } from '../terminal/printable.js'

/** One line of a plan: a verb, and what it is done to. */
export type Line = readonly [verb: string, text: string]

export interface Section {
  readonly heading: string
  readonly lines: readonly Line[]
}

/** Changes that are worked out and can be shown, but are not made yet. */
export interface Plan {
  readonly sections: readonly Section[]
  /** The titles of the clients whose files change. None if there is nothing to do. */
  readonly changing: readonly string[]
  /** The configs that the clients start Oda with. */
  readonly configs: readonly string[]
  /** Whether a client had to be left out. */
  readonly isPartial?: boolean
  apply(): void
}

/** Names come from files, so nothing in them may start a line or command the terminal. */
export function describe({ sections }: Plan): string {
  const oneLine = (text: string): string => printable(text).replaceAll('\n', '\\n')
  return sections
    .map(({ heading, lines }) =>
      [oneLine(heading), ...lines.map(([verb, text]) => `  ${verb.padEnd(7)} ${oneLine(text)}`)].join('\n'),
    )
    .join('\n\n')
}
