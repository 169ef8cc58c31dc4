import { defaultCatalog } from '@oda/error-catalog'
import type { CallRecord } from '@oda/protocol'
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react'
import { WINDOW_PIXELS } from '../../frame-limits.js'
import type { Facts, Mounts } from '../../frame-wire.js'
import { useQuery } from '../api.js'
import { Problem } from '../parts/layout.js'
import { type Surroundings, useSurroundings } from '../surroundings.js'
import { FrameLink, type FrameOwner, type FrameState } from './frame-link.js'
import { Offered } from './offered.js'
import { storageKeyOf } from './package-storage.js'

interface Props {
  /** The start to show, if there is one. */
  readonly owner: FrameOwner | undefined
  readonly name: string
  /** Shows the half's view of this call, in place of its panel. */
  readonly call?: CallRecord
  /** Hears which tools' calls a start draws. */
  readonly onViews?: (owner: FrameOwner, tools: readonly string[]) => void
}

const MOST_SWITCHES = 50
const SILENCE_MS = 20_000

/** A browser half. The frame of one start runs its cleanups before that of the next is made. */
export function BrowserHalf({ owner, ...props }: Props): ReactNode {
  const [live, setLive] = useState(owner)
  if (!live && owner) setLive(owner)
  return (
    live && (
      <Frame
        {...props}
        key={live.startId}
        owner={live}
        stopping={live.startId !== owner?.startId}
        onStopped={() => setLive(undefined)}
      />
    )
  )
}

function factsOf(
  { snapshot, ...look }: Surroundings,
  owner: FrameOwner,
  call: CallRecord | undefined,
): Facts {
  const { chatId: id, pluginId, packageId, startId } = owner
  const work = [...snapshot.runs, ...snapshot.calls].filter(({ chatId }) => chatId === id)
  const chat = snapshot.chats.find(({ chatId }) => chatId === id)
  return {
    ...look,
    workspace: snapshot.workspace,
    workspaceId: snapshot.workspaceId,
    chat: {
      id,
      title: chat?.label ?? '',
      running: work.some(({ durationMs }) => durationMs === undefined),
      updatedAt: Math.max(chat?.attachedAt ?? 0, ...work.map(({ startedAt }) => startedAt)),
    },
    ids: { pluginId, packageId, pluginRunId: startId },
    call,
  }
}

/** One start, in a frame with an origin of its own. */
function Frame({
  owner,
  name,
  call,
  onViews,
  stopping,
  onStopped,
}: Props & { owner: FrameOwner; stopping: boolean; onStopped: () => void }): ReactNode {
  const { source, routesOrigin } = useQuery('browserHalf', owner).data ?? {}
  const surroundings = useSurroundings()
  const link = useRef<FrameLink>(undefined)
  const [{ height = 0, failure, mounts, offer }, setState] = useState<FrameState>({})
  const onChange = (change: FrameState): void => setState(state => ({ ...state, ...change }))
  const facts = factsOf(surroundings, owner, call)
  const sendFacts = useEffectEvent(() => link.current?.send({ type: 'facts', facts }))
  const stopped = useEffectEvent(onStopped)
  useEffect(() => sendFacts(), [JSON.stringify(facts)])
  useEffect(() => {
    if (stopping) void Promise.resolve(link.current?.stop()).then(() => stopped())
  }, [stopping])
  useEffect(() => {
    onViews?.(owner, mounts?.tools ?? [])
    return () => onViews?.(owner, [])
  }, [onViews, owner, mounts])
  useEffect(() => () => link.current?.close(), [])
  const [isLate, setLate] = useState(false)
  useEffect(() => {
    const timer = setTimeout(() => setLate(!link.current), SILENCE_MS)
    return () => clearTimeout(timer)
  }, [])
  const problem = isLate ? defaultCatalog.message('BROWSER_HALF_SILENT', {}) : failure

  function onLoad(frame: Window | null): void {
    setLate(false)
    if (link.current) link.current.report({ message: defaultCatalog.message('BROWSER_HALF_NAVIGATED', {}) })
    else if (frame && source !== undefined && !stopping) {
      const storageKey = storageKeyOf(surroundings.snapshot.consoleId, owner)
      link.current = new FrameLink(frame, { owner, source, facts, storageKey, onChange })
    }
  }

  if (source === undefined) return null
  return (
    <div className="half" inert={stopping}>
      <Problem text={problem && `Its UI failed: ${problem}`} />
      {!call && mounts && (
        <Switches
          parts={mounts.parts}
          onShow={(id, shown) => link.current?.send({ type: 'show', id, shown })}
        />
      )}
      {/* The frame is always a whole window, and this shows as much of it as is in use. With no height it is not rendered. */}
      <div className="window" style={{ height: Math.min(Math.max(height, 1), WINDOW_PIXELS) }}>
        <iframe
          title={name}
          src={routesOrigin ? `/frame?routes=${encodeURIComponent(routesOrigin)}` : '/frame'}
          sandbox="allow-scripts allow-forms allow-modals allow-downloads"
          allow="clipboard-write *"
          referrerPolicy="no-referrer"
          style={{ height: WINDOW_PIXELS }}
          onLoad={event => onLoad(event.currentTarget.contentWindow)}
        />
      </div>
      {offer?.text && <Offered offer={offer} onClose={() => onChange({ offer: undefined })} />}
    </div>
  )
}

/** Outside the frame, so that a mount which covers the others can always be put away. */
function Switches({
  parts,
  onShow,
}: {
  parts: Mounts['parts']
  onShow: (id: number, shown: boolean) => void
}): ReactNode {
  if (parts.length < 2 && !parts[0]?.closed) return null
  return (
    <div className="row switches" role="group" aria-label="Parts of the panel">
      <span className="meta">Show</span>
      {parts.slice(0, MOST_SWITCHES).map(({ id, label, closed }) => (
        <button key={id} type="button" aria-pressed={!closed} onClick={() => onShow(id, closed)}>
          <span className="title">{label}</span>
        </button>
      ))}
    </div>
  )
}
