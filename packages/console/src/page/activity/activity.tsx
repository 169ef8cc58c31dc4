import { type ReactNode, useState } from 'react'
import type { Snapshot } from '../../wire.js'
import { useQuery } from '../api.js'
import { Empty, Problem } from '../parts/layout.js'
import { useNow } from '../use-now.js'
import { type Item, ItemCard, idOf } from './item-card.js'
import { filterOf, passes } from './list-filter.js'
import { ListFilterBar } from './list-filter-bar.js'

const STEP = 50
const MOST_SHOWN = 1000
const NO_RECORD =
  'No record is kept, so only the last 200 runs and 200 direct calls of each open chat are here.'
/** Other Odas write to the record too, and nothing tells this page. */
const REFRESH_MS = 10_000

const isRunningJob = ({ card }: Item): number => Number('jobId' in card && card.state === 'running')

function liveItems({ runs, calls, jobs, chats }: Snapshot): Item[] {
  return [...runs, ...calls, ...jobs].reverse().map(card => ({
    card,
    isElsewhere: false,
    label: chats.find(chat => chat.chatId === card.chatId)?.label,
  }))
}

/** Changes when the agent's or the person's work starts or ends, and now and then. */
function useRecordRevision({ runs, calls }: Snapshot): string {
  const now = useNow(true, REFRESH_MS)
  const work = [...runs, ...calls.filter(call => !call.pluginId)]
  const ended = work.filter(card => card.durationMs !== undefined).length
  return [
    work.length,
    ended,
    Math.max(...work.map(card => card.startedAt)),
    Math.floor(now / REFRESH_MS),
  ].join()
}

/** `route` is what follows `#activity` in the address: a filter, or `/` and an item's id. */
export function Activity({ snapshot, route }: { snapshot: Snapshot; route: string }): ReactNode {
  const linked = route.startsWith('/') ? route.slice(1) : undefined
  return (
    <>
      <header className="view-header">
        <h1>Activity</h1>
        {linked !== undefined && <a href="#activity">All activity</a>}
      </header>
      {linked === undefined ? (
        <List snapshot={snapshot} query={new URLSearchParams(route)} />
      ) : (
        <Linked key={linked} snapshot={snapshot} id={linked} />
      )}
    </>
  )
}

/** Jobs that still run, then all else, newest first. */
function List({ snapshot, query }: { snapshot: Snapshot; query: URLSearchParams }): ReactNode {
  const [limit, setLimit] = useState(STEP)
  const filter = filterOf(query, snapshot.workspace)
  const revision = useRecordRevision(snapshot)
  // A search reads the whole record, so it is not repeated.
  const { data, error, isStale } = useQuery('recorded', { filter, limit }, filter.text ? '' : revision)
  const items = new Map<string, Item>(data?.items.map(item => [idOf(item), item]))
  for (const item of liveItems(snapshot)) {
    if (items.has(idOf(item)) || passes(item.card, filter))
      items.set(idOf(item), { ...items.get(idOf(item)), ...item })
  }
  const sorted = [...items.values()].sort(
    (a, b) => isRunningJob(b) - isRunningJob(a) || b.card.startedAt - a.card.startedAt,
  )
  const showsLabel = new Set([...snapshot.chats, ...sorted].map(({ label }) => label)).size > 1
  const isFiltered = query.size > 0
  const hasMore = data?.hasMore || sorted.length > limit
  if (sorted.length === 0 && !isFiltered && !isStale && !error)
    return (
      <Empty title="Nothing has run yet">
        <p>An agent's programs and tool calls appear here as they happen.</p>
        <a className="button primary" href="#editor">
          Try a program
        </a>
      </Empty>
    )
  return (
    <div className="stack">
      <ListFilterBar query={query} hasRecord={snapshot.hasRecord === true} />
      <Problem text={error} />
      {isFiltered && (isStale || sorted.length === 0) && (
        <p className="note">{isStale ? 'Searching…' : 'Nothing matches.'}</p>
      )}
      {sorted.slice(0, limit).map(item => (
        <ItemCard key={idOf(item)} item={item} showsLabel={showsLabel} />
      ))}
      {hasMore && limit < MOST_SHOWN && (
        <button type="button" onClick={() => setLimit(limit + STEP)}>
          Show older items
        </button>
      )}
      {!hasMore && !snapshot.hasRecord && <p className="note">{NO_RECORD}</p>}
      {hasMore && limit === MOST_SHOWN && (
        <p className="note">These are the newest 1,000. A filter finds older ones.</p>
      )}
    </div>
  )
}

function Linked({ snapshot, id }: { snapshot: Snapshot; id: string }): ReactNode {
  const { data, error } = useQuery('recordedItem', { id }, useRecordRevision(snapshot))
  const live = liveItems(snapshot).find(one => idOf(one) === id)
  const item = live ? { ...data, ...live } : data
  if (item) return <ItemCard item={item} showsLabel startsOpen />
  if (data === undefined) return <Problem text={error} />
  if (/-p\d+$/.test(id))
    return (
      <Empty title="A package's start has no card">
        <p>
          <code>oda history show {id}</code> prints it.
        </p>
      </Empty>
    )
  return (
    <Empty title={snapshot.hasRecord ? 'This is not on record' : 'This is not in an open chat'}>
      <p>
        {snapshot.hasRecord ? 'It may have been cleared, or removed for its age or for room.' : NO_RECORD}
      </p>
    </Empty>
  )
}
