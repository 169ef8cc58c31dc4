import type { ReactNode } from 'react'
import type { CallSummary } from '../../wire.js'
import { duration } from '../words.js'
import { CallDetails } from './call-details.js'
import { CallName } from './call-name.js'
import { type CardProps, useIsCutOff, WorkCard } from './work-card.js'

export function CallCard({ call, children, ...card }: CardProps & { readonly call: CallSummary }): ReactNode {
  const isUnknown = useIsCutOff(call) && call.state === 'running'
  return (
    <WorkCard
      {...card}
      kind="direct"
      label={call.name}
      state={isUnknown ? 'unknown' : call.state}
      work={call}
      heading={
        <>
          <CallName call={call} />
          <span className="glimpse">{call.result || call.args}</span>
        </>
      }
      took={call.durationMs === undefined ? undefined : duration(call.durationMs)}
    >
      <CallDetails call={call} isUnknown={isUnknown} />
      {children}
    </WorkCard>
  )
}
