import { type CSSProperties, type ReactNode, useEffect, useRef, useState } from 'react'

const STRETCH_LINES = 250

interface Props {
  readonly lines: readonly ReactNode[]
  readonly marked: number | undefined
}

/** For the inside of a `Block`. */
export function NumberedLines({ lines, marked }: Props): ReactNode {
  const whole = useRef<HTMLSpanElement>(null)
  useEffect(() => {
    const box = whole.current?.parentElement
    const line = box?.querySelector('[aria-current="true"]')
    if (!box || !line) return
    // `scrollIntoView` would move the page too.
    box.scrollTop += line.getBoundingClientRect().top - box.getBoundingClientRect().top - box.clientHeight / 2
  }, [lines, marked])
  const starts = Array.from({ length: Math.ceil(lines.length / STRETCH_LINES) }, (_, n) => n * STRETCH_LINES)
  const style = { '--digits': `${String(lines.length).length}ch` } as CSSProperties
  return (
    <span ref={whole} className="numbered" style={style}>
      {starts.map(start => (
        <Stretch
          key={start}
          first={start + 1}
          lines={lines.slice(start, start + STRETCH_LINES)}
          marked={marked}
        />
      ))}
    </span>
  )
}

/** Plain text until it is scrolled to, since an element for each line of a huge program would stall the page. */
function Stretch({ first, lines, marked = 0 }: Props & { first: number }): ReactNode {
  const element = useRef<HTMLSpanElement>(null)
  const [seen, setSeen] = useState(first === 1)
  useEffect(() => {
    if (seen || !element.current) return undefined
    const observer = new IntersectionObserver(entries => setSeen(entries.some(entry => entry.isIntersecting)))
    observer.observe(element.current)
    return () => observer.disconnect()
  }, [seen])
  if (!seen && (marked < first || marked >= first + lines.length))
    return <span ref={element}>{lines.every(line => typeof line === 'string') ? lines.join('') : lines}</span>
  return (
    <span ref={element}>
      {lines.map((line, index) => (
        <span
          key={index}
          className="code-line"
          data-line={first + index}
          aria-current={first + index === marked}
        >
          {line}
        </span>
      ))}
    </span>
  )
}
