import type { ReactNode } from 'react'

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
