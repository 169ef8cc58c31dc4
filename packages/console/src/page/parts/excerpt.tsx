import { type ReactNode, useLayoutEffect, useRef, useState } from 'react'
import { count } from '../words.js'

interface Props {
  /** What the box holds, to tell its size. Left out where the box shows only changes. */
  readonly text?: string | undefined
  readonly children: ReactNode
}

/** Around a box that scrolls. A scroll bar is easily missed, so this says when the box holds more, and can open it up. */
export function Excerpt({ text, children }: Props): ReactNode {
  const frame = useRef<HTMLDivElement>(null)
  const [hasMore, setHasMore] = useState(false)
  const [whole, setWhole] = useState(false)
  useLayoutEffect(() => {
    const box = frame.current?.querySelector('.block, blockquote')
    if (!box || whole) return
    const measure = (): void => setHasMore(box.scrollHeight > box.clientHeight + 1)
    const observer = new ResizeObserver(measure)
    observer.observe(box)
    measure()
    return () => observer.disconnect()
  }, [text, whole])
  return (
    <div ref={frame} className={`excerpt ${whole ? 'whole' : ''}`}>
      {children}
      {hasMore && (
        <p className="row note">
          {!whole && <strong className="caution">There is more than is shown.</strong>}
          {text !== undefined &&
            `${count(text.split('\n').length, 'line')}, ${count(text.length, 'character')}.`}
          <button type="button" aria-expanded={whole} onClick={() => setWhole(!whole)}>
            {whole ? 'Show less' : 'Show all'}
          </button>
        </p>
      )}
    </div>
  )
}
