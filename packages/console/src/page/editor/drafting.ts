import { messageOf } from '@oda/error-catalog'
import * as z from 'zod'
import { address, api } from '../api.js'
import { keepInTab, readInTab } from '../use-stored.js'

/** The first change is saved at once, and those that follow this far apart. */
const PAUSE_MS = 250
const RETRY_MS = 2000

const shownSchema = z.object({
  code: z.string(),
  isExample: z.boolean(),
  draftId: z.string().optional().describe('The draft that is shown, or was before the example.'),
})
const keptSchema = z.object({
  shown: shownSchema.optional(),
  unsaved: z.array(z.tuple([z.string(), z.string()])),
})

export interface DraftState {
  /** Absent until the first text has arrived. */
  readonly shown?: z.infer<typeof shownSchema> | undefined
  /** The code of each draft that Oda does not have yet, by id. */
  readonly unsaved: ReadonlyMap<string, string>
  /** Why the last save failed. */
  readonly problem?: string | undefined
}

/** The editor's text. Typing over a text that was put there begins a new draft, so not even Undo overwrites an old one. */
export class Drafting {
  state: DraftState
  readonly #key: string
  /** The draft that is being typed. */
  #typedId: string | undefined
  #isSaving = false

  constructor(
    workspaceId: string,
    private readonly onChange: (state: DraftState) => void,
  ) {
    this.#key = `draft.${workspaceId}`
    const { shown, unsaved = [] } = readInTab(this.#key, keptSchema) ?? {}
    // A duplicated tab has the same storage, and the first may have typed on under those ids.
    const renamed = new Map(unsaved.map(([id]) => [id, crypto.randomUUID()]))
    this.state = {
      shown: shown && { ...shown, draftId: renamed.get(shown.draftId ?? '') ?? shown.draftId },
      unsaved: new Map(unsaved.map(([id, code]) => [renamed.get(id) ?? id, code])),
    }
  }

  /** Shows what this tab showed before, or else the newest draft, or else `example`. */
  async start(example: string): Promise<void> {
    void this.#save()
    if (this.state.shown) return
    let shown: DraftState['shown'] = { code: example, isExample: true }
    try {
      const draftId = (await api('drafts', {})).drafts[0]?.id
      if (draftId) shown = { code: await api('draft', { id: draftId }), isExample: false, draftId }
    } finally {
      this.#change({ shown: this.state.shown ?? shown })
    }
  }

  type(code: string): void {
    const { unsaved } = this.state
    const draftId = (this.#typedId ??= crypto.randomUUID())
    this.#change({ shown: { code, isExample: false, draftId }, unsaved: new Map(unsaved).set(draftId, code) })
    void this.#save()
  }

  showExample(code: string): void {
    this.#typedId = undefined
    this.#change({ shown: { code, isExample: true, draftId: this.state.shown?.draftId } })
  }

  async showDraft(id: string): Promise<void> {
    const code = this.state.unsaved.get(id) ?? (await api('draft', { id }))
    this.#typedId = undefined
    this.#change({ shown: { code, isExample: false, draftId: id } })
  }

  /** For a page that is closing. Only this kind of request outlives it. */
  saveAtOnce(): void {
    for (const [id, code] of this.state.unsaved) {
      const request = { method: 'POST', body: JSON.stringify({ id, code }), keepalive: true }
      fetch(address('/api/saveDraft'), request).catch(() => {})
    }
  }

  async #save(): Promise<void> {
    if (this.#isSaving) return
    this.#isSaving = true
    while (this.state.unsaved.size > 0) {
      let problem: string | undefined
      for (const [id, code] of this.state.unsaved) {
        try {
          await api('saveDraft', { id, code })
          const rest = [...this.state.unsaved].filter(([other, now]) => other !== id || now !== code)
          this.#change({ unsaved: new Map(rest) })
        } catch (error) {
          problem = messageOf(error)
        }
      }
      this.#change({ problem })
      await new Promise(resolve => setTimeout(resolve, problem ? RETRY_MS : PAUSE_MS))
    }
    this.#isSaving = false
  }

  #change(change: Partial<DraftState>): void {
    this.state = { ...this.state, ...change }
    keepInTab(this.#key, { shown: this.state.shown, unsaved: [...this.state.unsaved] })
    this.onChange(this.state)
  }
}
