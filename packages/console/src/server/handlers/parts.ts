import { type Catalog, Refusal } from '@oda/error-catalog'
import type { ConsoleOptions } from '../../console.js'
import type { Input, Method, Output } from '../../wire.js'
import type { Chats } from '../chats.js'
import type { Records } from '../records.js'

export type HandlersOf<Methods> = {
  readonly [M in Method & keyof Methods]: (input: Input<M>) => Output<M> | Promise<Output<M>>
}

/** What every view's handlers work with. */
export interface Parts {
  readonly options: ConsoleOptions
  readonly catalog: Catalog
  readonly chats: Chats
  readonly records: Records
}

export const nullAfter = (work: Promise<unknown>): Promise<null> => work.then(() => null)

export function found<T>(thing: T | undefined, what: string, catalog: Catalog): T {
  if (thing === undefined) throw new Refusal(catalog, 'CONSOLE_ITEM_GONE', { what })
  return thing
}
