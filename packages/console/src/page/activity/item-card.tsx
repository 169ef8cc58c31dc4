import type { ReactNode } from 'react'
import type { Recorded } from '../../wire.js'
import { useSurroundings } from '../surroundings.js'
import { modeNames, visible } from '../words.js'
import { Answers } from './answers.js'
import { CallCard } from './call-card.js'
import { JobCard } from './job-card.js'
import type { Card } from './list-filter.js'
import { RunCard } from './run-card.js'

/** A card, with what the record adds to it. */
export type Item = Pick<Recorded, 'label'> & Partial<Omit<Recorded, 'card'>> & { readonly card: Card }

export const idOf = ({ card }: Item): string =>
  'jobId' in card ? `${card.chatId}-${card.jobId}` : (card.id ?? '')

export function ItemCard({
  item,
  showsLabel,
  startsOpen = false,
}: {
  item: Item
  showsLabel: boolean
  startsOpen?: boolean
}): ReactNode {
  const { snapshot } = useSurroundings()
  const {
    card,
    label,
    workspace = snapshot.workspace,
    isElsewhere,
    allowed = 0,
    declined = 0,
    widerMode,
  } = item
  const folder = workspace !== snapshot.workspace && (workspace.split('/').at(-1) || '/')
  const place = [isElsewhere && 'under way', folder ? `in ${visible(folder)}` : isElsewhere && 'elsewhere']
    .filter(Boolean)
    .join(' ')
  const notes = (
    <>
      {place && <span className="badge">{place}</span>}
      {widerMode && <span className={`badge ${widerMode}`}>A call had {modeNames[widerMode]}</span>}
      {allowed > 0 && <span className="meta">{allowed} allowed</span>}
      {declined > 0 && <span className="meta">{declined} declined</span>}
    </>
  )
  const common = { owner: showsLabel ? label : undefined, notes, startsOpen, link: `#activity/${idOf(item)}` }
  if ('jobId' in card) return <JobCard job={card} {...common} />
  const answers = snapshot.hasRecord && (
    <Answers id={idOf(item)} revision={`${card.asks} ${card.durationMs}`} />
  )
  return 'title' in card ? (
    <RunCard run={card} {...common}>
      {answers}
    </RunCard>
  ) : (
    <CallCard call={card} {...common}>
      {answers}
    </CallCard>
  )
}
