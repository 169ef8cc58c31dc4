/** A JSON Schema. */
export type Schema = boolean | { readonly [keyword: string]: unknown }

/** One command, tool, file or route: the data that it accepts, and the data that it answers with. */
interface Contract {
  readonly takes?: Schema | undefined
  readonly gives?: Schema | undefined
}

/** The files of a record that hold contracts by name. */
export const CONTRACT_FILES = ['command.json', 'config.json', 'routes.json', 'tools.json'] as const

export type Contracts = Record<string, Contract>

/** The description of a form of result that only a call with the named argument gets. */
export const ONLY_WITH = /^Only with (\w+)\.$/
