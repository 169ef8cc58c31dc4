import { type ReactNode, useEffect, useRef, useState } from 'react'
import { useQuery } from '../api.js'
import { Problem } from '../parts/layout.js'
import { type FrameLink, type FrameOwner, linkFrame } from './frame-link.js'

const TALLEST = 900

/** One start's browser half, in a frame with an origin of its own. Key it by `startId`. */
export function BrowserHalf({
  owner,
  name,
  theme,
}: {
  owner: FrameOwner
  name: string
  theme: string
}): ReactNode {
  const source = useQuery('code', owner).data?.browser
  const link = useRef<FrameLink>(undefined)
  const [height, setHeight] = useState(0)
  const [failure, setFailure] = useState<string>()
  useEffect(() => link.current?.send({ type: 'theme', theme }), [theme])
  useEffect(() => () => link.current?.close(), [])
  if (source === undefined) return null
  return (
    <>
      {failure !== undefined && (
        <div className="body">
          <Problem text={`Its UI failed: ${failure}`} />
        </div>
      )}
      <iframe
        title={name}
        src="/frame"
        sandbox="allow-scripts allow-forms allow-modals allow-downloads"
        allow="clipboard-write *"
        referrerPolicy="no-referrer"
        // A frame with no height is not rendered, and then never reports one.
        style={{ height: Math.min(Math.max(height, 1), TALLEST) }}
        onLoad={({ currentTarget: { contentWindow } }) => {
          if (contentWindow)
            link.current ??= linkFrame(
              contentWindow,
              owner,
              { type: 'start', source, theme },
              setHeight,
              setFailure,
            )
        }}
      />
    </>
  )
}
