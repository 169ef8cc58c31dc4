import { type Catalog, Refusal } from '@oda/error-catalog'
import { startOf, oneAtATime } from '@oda/util/internal'
import type { Output } from '../wire.js'

/** Of one workspace. */
export const MOST_DRAFTS = 50
const DRAFT_CHARACTERS = 1_000_000
const TITLE_CHARACTERS = 60

export interface Draft {
  readonly id: string
  readonly code: string
  readonly savedAt: number
}

export interface DraftStore {
  /** `problem` says why some are missing. */
  all(): Promise<{ drafts: Draft[]; problem?: string | undefined }>
  /** Adds or replaces one, and drops the oldest beyond the bound. */
  put(draft: Draft): Promise<void>
}

export function draftsInMemory(): DraftStore {
  let drafts: Draft[] = []
  return {
    all: async () => ({ drafts }),
    async put(draft) {
      drafts = [draft, ...drafts.filter(({ id }) => id !== draft.id)].slice(0, MOST_DRAFTS)
    },
  }
}

const titleOf = (code: string): string => startOf(/\S.*/.exec(code)?.[0] ?? '', TITLE_CHARACTERS)

/** What was typed in the editor. A page writes only under ids that it made, so none overwrites another's. */
export class Drafts {
  readonly #inTurn = oneAtATime()
  #lastListed = ''

  constructor(
    private readonly store: DraftStore,
    private readonly catalog: Catalog,
    private readonly onListChanged: () => void,
  ) {}

  async list(): Promise<Output<'drafts'>> {
    const { drafts, problem } = await this.#inTurn(() => this.store.all())
    const summaries = drafts.map(({ id, code, savedAt }) => ({ id, title: titleOf(code), savedAt }))
    return { drafts: summaries.sort((a, b) => b.savedAt - a.savedAt), most: MOST_DRAFTS, problem }
  }

  async read(id: string): Promise<string | undefined> {
    const { drafts } = await this.#inTurn(() => this.store.all())
    return drafts.find(draft => draft.id === id)?.code
  }

  async save(id: string, code: string): Promise<void> {
    if (code.length > DRAFT_CHARACTERS)
      throw new Refusal(this.catalog, 'DRAFT_TOO_LONG', { most: DRAFT_CHARACTERS })
    await this.#inTurn(() => this.store.put({ id, code, savedAt: Date.now() }))
    const listed = id + titleOf(code)
    if (listed !== this.#lastListed) this.onListChanged()
    this.#lastListed = listed
  }
}
