import { Refusal } from '@oda/error-catalog'
import { runLimitsSchema } from '@oda/protocol/internal'
import type { editorMethods, Output } from '../../wire.js'
import { DraftFiles } from '../draft-files.js'
import { Drafts, draftsInMemory } from '../drafts.js'
import { found, type HandlersOf, nullAfter, type Parts } from './parts.js'

const DESCRIPTION_CHARACTERS = 300

const timeLimitsSchema = runLimitsSchema.pick({ timeoutMs: true, maxTimeoutMs: true }).strip().prefault({})

export function editorHandlers({ options, chats, catalog }: Parts): HandlersOf<typeof editorMethods> {
  const { workspace, stateFolder } = options
  const store = stateFolder ? new DraftFiles(stateFolder, workspace, catalog) : draftsInMemory()
  const drafts = new Drafts(store, catalog, () => chats.changed('draftsRevision'))
  const limits = timeLimitsSchema.parse(options.limits)
  return {
    timeLimits: () => limits,
    drafts: () => drafts.list(),
    draft: async ({ id }) => found(await drafts.read(id), 'draft', catalog),
    saveDraft: ({ id, code }) => nullAfter(drafts.save(id, code)),
    async run({ code, mode, timeoutMs }) {
      if (timeoutMs !== undefined && (timeoutMs <= 0 || timeoutMs > limits.maxTimeoutMs))
        throw new Refusal(catalog, 'EDITOR_BUDGET_INVALID', { mostSeconds: limits.maxTimeoutMs / 1000 })
      const chat = await chats.forEditor(mode)
      const run = await new Promise<Output<'run'>>((started, refused) => {
        const calling = chat.controls.call(
          'run_code',
          { code, ...(timeoutMs && { timeoutMs }) },
          {
            onEvent: event =>
              event.type === 'run-started' && started({ chatId: chat.id, runId: event.runId }),
          },
        )
        void calling.then(result => refused(new Error(result.text)))
      })
      chats.startedInEditor(run)
      return run
    },
    check: async ({ code, mode }) =>
      (await chats.forEditor(mode)).controls.check?.(code) ?? {
        findings: [],
        incomplete: catalog.message('CHECK_NOT_INSTALLED', {}),
      },
    tools: async ({ mode }) =>
      (await chats.forEditor(mode)).controls.tools().map(({ name, description }) => ({
        name,
        description:
          description.length > DESCRIPTION_CHARACTERS
            ? `${description.slice(0, DESCRIPTION_CHARACTERS).replace(/\s+\S*$/, '')} …`
            : description,
      })),
    declaration: async ({ mode, name }) => (await chats.forEditor(mode)).controls.declare([name]),
  }
}
