import type { CallRecord } from '@oda/protocol'
import { useSyncExternalStore } from 'react'
import type { Facts, Offer } from '../frame-wire.js'
import { Store } from './store.js'

export const TOOL_VIEW = 'tool.call.toolview'

/** A hook that gives the props of the named slot. */
export type UseSlotProps = (slot: string, close: () => void) => object

function hookOn<T>(store: Store<T>): (select?: (state: T) => unknown) => unknown {
  return function useSelected(select) {
    const state = useSyncExternalStore(store.subscribe, store.get)
    return select ? select(state) : state
  }
}

function blockOf({ callId, name, args, state, text, result, meta }: CallRecord): object {
  const call = { name, argsRaw: JSON.stringify(args) }
  if (state === 'running') return { callId, ...call }
  const isError = state !== 'done'
  const shown = text ?? (typeof result === 'string' ? result : (JSON.stringify(result) ?? ''))
  const content = [{ type: 'text', text: isError ? `Error: ${shown}` : shown }]
  return { kind: 'tool-result', callId, call, content, isError, ...(meta !== undefined && { meta }) }
}

/** A half knows of one session, its own chat, and sees none of the conversation. */
export function createSlotProps(
  facts: Store<Facts>,
  offer: (kind: Offer['kind'], text: string) => void,
): UseSlotProps {
  const { workspace: cwd, workspaceId, ids, call } = facts.get()
  const sessionId = facts.get().chat.id
  const sessions = facts.derive(({ chat: { id, title, running, updatedAt } }) => ({
    ids: [id],
    current: id,
    byId: { [id]: { id, cwd, displayTitle: title, running, blank: false, updatedAt } },
  }))
  const workspaces = new Store({
    items: [{ workspaceId, path: cwd, title: cwd.split('/').at(-1) || cwd, sessionIds: [sessionId] }],
    recentWorkspaceId: workspaceId,
    state: 'idle',
  })
  const session = facts.derive(({ chat }) => ({ sessionId, nodes: [], running: chat.running, blank: false }))
  const block = facts.derive(now => now.call && blockOf(now.call))
  const input = new Store({ draft: '' })
  const [useSession, useInput, useBlock] = [hookOn(session), hookOn(input), hookOn(block)]

  const everywhere = { useSessions: hookOn(sessions), useWorkspaces: hookOn(workspaces) }
  const inSession = {
    ...everywhere,
    sessionId,
    useSession,
    useInput,
    useProjection: (_name: string, select?: (value: undefined) => unknown) => select?.(undefined),
    inputActions: {
      setDraft(text: unknown): void {
        const draft = String(text)
        if (draft === input.get().draft) return
        input.set({ draft })
        offer('draft', draft)
      },
      submit(): void {
        const { draft } = input.get()
        if (!draft) return
        input.set({ draft: '' })
        offer('message', draft)
      },
    },
  }
  const openFile = (path: unknown): void => offer('path', String(path))

  // A mount's slot never changes, so it always calls the same hooks.
  return function useSlotProps(slot, close) {
    if (slot === TOOL_VIEW)
      return { ...inSession, callId: call?.callId, toolName: call?.name, cwd, openFile, block: useBlock() }
    if (slot.startsWith('conversation.')) return { ...inSession, session: useSession(), input: useInput() }
    if (slot.startsWith('tool.')) return { ...inSession, ...ids }
    if (slot.startsWith('settings.')) return { ...everywhere, close }
    return slot.startsWith('sidebar.') ? { ...everywhere, wide: true } : everywhere
  }
}
