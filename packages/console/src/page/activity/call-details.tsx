import type { ReactNode } from 'react'
import type { CallSummary } from '../../wire.js'
import { useQuery } from '../api.js'
import { Block, Data } from '../parts/code.js'
import { Problem, Section } from '../parts/layout.js'
import { CallViews } from '../plugins/tool-views.js'
import { Images } from './images.js'

interface Props {
  readonly call: CallSummary
  readonly runId?: string
  /** Whether the call had not ended when Oda did, or when the page lost it. */
  readonly isUnknown?: boolean
}

export function CallDetails({ call, runId, isUnknown }: Props): ReactNode {
  const { data, error } = useQuery('call', { chatId: call.chatId, callId: call.callId, runId }, call.state)
  if (!data) return <Problem text={error} />
  const ended = data.state === 'done' ? 'Result' : 'Error'
  return (
    <div className="call-details">
      <CallViews chatId={call.chatId} call={data} />
      <Section title="Arguments">
        <Data value={data.args} label="Arguments" />
        {data.allower && <p className="note">Allowed by {data.allower}.</p>}
      </Section>
      {isUnknown && (
        <Section title="Result">
          <p className="note caution">Unknown. The call had begun, and may have had effects.</p>
        </Section>
      )}
      {data.images && (
        <Section title="Images">
          <Images images={data.images} />
        </Section>
      )}
      {data.text !== undefined && (
        <Section title={ended}>
          <Block label={ended} tone={data.state === 'done' ? '' : 'bad'}>
            {data.text}
          </Block>
        </Section>
      )}
      {data.result !== undefined && data.result !== data.text && (
        <Section title={data.text === undefined ? 'Result' : 'Value'}>
          <Data value={data.shownResult ?? data.result} label="Value" />
        </Section>
      )}
      {data.notices && (
        <Section title="Notices">
          <Block label="Notices">{data.notices.join('\n')}</Block>
        </Section>
      )}
    </div>
  )
}
