import { KnownTypes } from '@oda/agent-tools/internal'
import { shorten } from '@oda/chat/internal'
import { type Catalog, messageOf } from '@oda/error-catalog'
import type { HistoryStore, ResultTypes } from '@oda/history'
import { PATIENCE_MS, Recorder } from '@oda/history/internal'
import type { Redact } from '@oda/protocol'
import type { ListedTool } from '@oda/protocol/internal'
import { oneAtATime, settlesWithin } from '@oda/util/internal'

const SAVE_TYPES_MS = 1000

interface HistoryParts {
  readonly store: HistoryStore
  readonly workspace: string
  readonly catalog: Catalog
  readonly redact: Redact
  readonly isShared: (tool: ListedTool) => boolean
  warn(line: string): void
}

export interface RuntimeHistory {
  readonly knownTypes: KnownTypes | undefined
  recorder(chat: { workspace: string; label: string | undefined; redact: Redact }): Recorder
  close(): Promise<void>
}

export async function openHistory(parts: HistoryParts): Promise<RuntimeHistory> {
  const { store, workspace, catalog, redact } = parts
  let hasReported = false
  function report(problem: string): void {
    if (!hasReported) parts.warn(problem)
    hasReported = true
  }
  const onFailure = (error: unknown): void =>
    report(catalog.message('HISTORY_NOT_WRITTEN', { problem: messageOf(error) }))

  /** An app's store may throw, or never answer. */
  async function attempt(work: () => Promise<void>): Promise<void> {
    if (!(await settlesWithin(work().catch(onFailure), PATIENCE_MS)))
      report(catalog.message('HISTORY_STORE_LATE', { ms: PATIENCE_MS }))
  }

  let stored: ResultTypes | undefined
  await attempt(async () => void (stored = await store.readTypes?.(workspace)))
  const knownTypes = stored ? new KnownTypes(stored, parts.isShared) : undefined
  const inTurn = oneAtATime()
  const saveTypes = (): Promise<void> =>
    inTurn(() =>
      attempt(async () => {
        // A result's keys may be data, and so a secret.
        const news = knownTypes?.takeNews().filter(one => redact(JSON.stringify(one)) === JSON.stringify(one))
        if (news?.length) await store.writeTypes?.(workspace, Object.fromEntries(news))
      }),
    )
  const timer = knownTypes && setInterval(() => void saveTypes(), SAVE_TYPES_MS).unref()

  return {
    knownTypes,
    recorder: chat =>
      new Recorder({
        ...chat,
        store,
        catalog,
        report,
        shorten: (value, left) => shorten(value, { left, redact: chat.redact }),
      }),
    close() {
      clearInterval(timer)
      return saveTypes()
    },
  }
}
