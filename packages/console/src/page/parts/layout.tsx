import { type ReactNode, useEffect, useState } from 'react'
import { Icon } from './icon.js'

export function Section({
  title,
  aside,
  children,
}: {
  title: string
  aside?: ReactNode
  children: ReactNode
}): ReactNode {
  return (
    <section className="section" aria-label={title}>
      <header>
        <h3>{title}</h3>
        {aside}
      </header>
      {children}
    </section>
  )
}

export function Problem({ text }: { text: string | undefined }): ReactNode {
  return (
    text && (
      <p className="problem" role="alert">
        {text}
      </p>
    )
  )
}

export function Empty({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className="empty">
      <h2>{title}</h2>
      {children}
    </div>
  )
}

export function Toggle(props: {
  open: boolean
  onToggle: (open: boolean) => void
  children: ReactNode
}): ReactNode {
  return (
    <button
      type="button"
      className="toggle"
      aria-expanded={props.open}
      onClick={() => props.onToggle(!props.open)}
    >
      <Icon name="chevron" />
      {props.children}
    </button>
  )
}

interface Paged {
  readonly page: number
  readonly pages: number
  readonly first: number
  readonly total: number
  readonly items: readonly unknown[]
}

export function Pager({
  shown,
  onPage,
}: {
  shown: Paged | undefined
  onPage: (page: number) => void
}): ReactNode {
  if (!shown || shown.pages === 1) return null
  const { page, pages, first, total, items } = shown
  const steps = [
    ['First', '«', 0],
    ['Previous', '‹', page - 1],
    ['Next', '›', page + 1],
    ['Last', '»', pages - 1],
  ] as const
  const [from, to, all] = [first + 1, first + items.length, total].map(n => n.toLocaleString('en'))
  return (
    <span className="pager">
      {`${from}–${to} of ${all}`}
      {steps.map(([name, mark, target]) => {
        const usable = target !== page && target >= 0 && target < pages
        return (
          <button
            type="button"
            key={name}
            aria-label={`${name} page`}
            aria-disabled={!usable}
            onClick={() => usable && onPage(target)}
          >
            {mark}
          </button>
        )
      })}
    </span>
  )
}

/** The time, kept current while `ticking`. */
export function useNow(ticking: boolean): number {
  const [, setTicks] = useState(0)
  useEffect(() => {
    const timer = ticking ? setInterval(() => setTicks(ticks => ticks + 1), 200) : undefined
    return () => clearInterval(timer)
  }, [ticking])
  return Date.now()
}
