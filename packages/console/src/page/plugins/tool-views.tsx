import type { CallRecord } from '@oda/protocol'
import { createContext, type ReactNode, useCallback, useContext, useEffect, useId, useState } from 'react'
import { useSurroundings } from '../surroundings.js'
import { BrowserHalf } from './browser-half.js'
import type { FrameOwner } from './frame-link.js'

/** Each view is a frame with a React of its own. */
const MOST_LIVE_VIEWS = 12
/** The marks that a record has where a text, a list or an object was cut, as JSON. */
const CUT = /… \(\d+ characters\)"|"… \d+ more"|"…":"…"/

interface ToolViews {
  /** The starts that draw calls, as their panels have said. */
  readonly drawers: readonly { owner: FrameOwner; tools: readonly string[] }[]
  readonly onViews: (owner: FrameOwner, tools: readonly string[]) => void
  /** The views that have a frame: those that were opened last. */
  readonly live: readonly string[]
  readonly setLive: (view: string, isLive: boolean) => void
}

export const ToolViewsContext = createContext<ToolViews>({
  drawers: [],
  onViews() {},
  live: [],
  setLive() {},
})

export function useToolViews(): ToolViews {
  const [drawers, setDrawers] = useState<ToolViews['drawers']>([])
  const [live, setAllLive] = useState<ToolViews['live']>([])
  const onViews = useCallback<ToolViews['onViews']>(
    (owner, tools) =>
      setDrawers(all => [
        ...all.filter(drawer => drawer.owner !== owner),
        ...(tools.length > 0 ? [{ owner, tools }] : []),
      ]),
    [],
  )
  const setLive = useCallback<ToolViews['setLive']>(
    (view, isLive) =>
      setAllLive(all =>
        [...all.filter(id => id !== view), ...(isLive ? [view] : [])].slice(-MOST_LIVE_VIEWS),
      ),
    [],
  )
  return { drawers, onViews, live, setLive }
}

/** An open call, as each package of its chat that has a view for its tool draws it. */
export function CallViews({ chatId, call }: { chatId: string; call: CallRecord }): ReactNode {
  const { drawers } = useContext(ToolViewsContext)
  const { plugins } = useSurroundings().snapshot
  return plugins
    .filter(plugin => plugin.chatId === chatId)
    .map(({ pluginId, name }) => {
      const drawer = drawers.find(
        ({ owner, tools }) =>
          owner.chatId === chatId && owner.pluginId === pluginId && tools.includes(call.name),
      )
      return drawer && <CallView key={pluginId} owner={drawer.owner} name={name} call={call} />
    })
}

function CallView({ owner, name, call }: { owner: FrameOwner; name: string; call: CallRecord }): ReactNode {
  const id = useId()
  const { live, setLive } = useContext(ToolViewsContext)
  useEffect(() => {
    setLive(id, true)
    return () => setLive(id, false)
  }, [id, setLive])
  return (
    <div className="call-view">
      {live.includes(id) ? (
        <BrowserHalf owner={owner} name={`${name}: ${call.name}`} call={call} />
      ) : (
        <button type="button" onClick={() => setLive(id, true)}>
          Show the view of {name}
        </button>
      )}
      {CUT.test(JSON.stringify([call.args, call.text ?? call.result, call.meta])) && (
        <p className="note">This call's record was shortened, so the view has only a part of it.</p>
      )}
    </div>
  )
}
