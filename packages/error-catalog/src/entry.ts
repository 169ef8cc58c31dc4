/** One refusal. `Params` are the facts that its message names. */
export interface Entry<Params> {
  readonly message: (params: Params) => string
  /** What to do instead, in a sentence. */
  readonly fix: string
  /** Sample facts, shown on the reference page and used by the conformance suite. */
  readonly example: Params
}

export type NoParams = Record<string, never>

export function entry<Params>(definition: Entry<Params>): Entry<Params> {
  return definition
}

/** A refusal whose message never varies. */
export function fixedEntry(message: string, fix: string): Entry<NoParams> {
  return { message: () => message, fix, example: {} }
}
