import type { AccessMode } from '@oda/protocol'
import type { Output, Snapshot } from '../../wire.js'
import { useQuery } from '../api.js'

interface Tools {
  readonly tools: Output<'tools'>
  /** The mode of the chat that tells of them. */
  readonly askedMode: AccessMode
  readonly error: string | undefined
}

/** The tools of a run in `mode`. Asking would open a chat for it, so until a run does, an open chat stands in. */
export function useTools({ chats, plugins, toolsRevision, mode: usual }: Snapshot, mode: AccessMode): Tools {
  const inMode = (wanted: AccessMode): Snapshot['chats'][number] | undefined =>
    chats.findLast(chat => chat.mode === wanted)
  const askedMode = (inMode(mode) ?? inMode(usual) ?? chats.at(-1))?.mode ?? usual
  const { data = [], error } = useQuery('tools', { mode: askedMode }, toolsRevision)
  const ofPackages = new Set(askedMode === mode ? [] : plugins.flatMap(plugin => plugin.tools))
  return { tools: data.filter(({ name }) => !ofPackages.has(name)), askedMode, error }
}
