import { type ReactNode, useState } from 'react'
import type { ServerSummary } from '../../wire.js'
import { api, useAction } from '../api.js'
import { dayAndTime } from '../editor/day-and-time.js'
import { Problem, Toggle } from '../parts/layout.js'
import { count, visible } from '../words.js'
import { ToolRows } from './tool-rows.js'

const STATES = {
  connecting: { label: 'Connecting', tone: 'starting', isDown: false },
  connected: { label: 'Connected', tone: 'running', isDown: false },
  'needs-login': { label: 'Needs a login', tone: 'parked', isDown: true },
  lost: { label: 'Connection lost', tone: 'failed', isDown: true },
  failed: { label: 'Failed to connect', tone: 'failed', isDown: true },
  unusable: { label: 'Cannot be used', tone: 'failed', isDown: true },
} as const

export const toolCount = ({ policies: { allow, ask, deny } }: ServerSummary): number => allow + ask + deny

interface Props {
  readonly server: ServerSummary
  readonly query: string
  readonly revision: number | undefined
  readonly startsOpen: boolean
  readonly canSetPolicy: boolean
  readonly canReconnect: boolean
}

export function ServerCard({ server, startsOpen, canReconnect, ...rest }: Props): ReactNode {
  const { name, lastError, warning, policies, matches } = server
  const [open, setOpen] = useState<boolean>()
  const reconnect = useAction()
  const state = server.state && STATES[server.state]
  const title = visible(name ?? 'Built-in tools')
  const counts = [
    `${rest.query ? `${matches.toLocaleString('en')} of ` : ''}${count(toolCount(server), 'tool')}`,
    ...(policies.ask > 0 ? [`${policies.ask.toLocaleString('en')} ask`] : []),
    ...(policies.deny > 0 ? [`${policies.deny.toLocaleString('en')} denied`] : []),
  ]
  return (
    <article className="card server" aria-label={title}>
      <header>
        <Toggle open={open ?? startsOpen} onToggle={setOpen}>
          <span className="title">{title}</span>
          {state && <span className={`badge ${state.tone}`}>{state.label}</span>}
          <span className="meta">{counts.join(' · ')}</span>
        </Toggle>
      </header>
      {lastError && (
        <section className="last-error" aria-label="Last error">
          <p className="note">Last error, {dayAndTime(lastError.at)}</p>
          <pre className={state?.isDown ? 'block bad' : 'block'}>{visible(lastError.message)}</pre>
          {canReconnect && name !== undefined && state?.isDown && server.state !== 'unusable' && (
            <button type="button" onClick={() => reconnect.perform(() => api('reconnect', { server: name }))}>
              Connect again
            </button>
          )}
        </section>
      )}
      <Problem text={reconnect.error} />
      {warning && <p className="warning caution">Warning: {visible(warning)}</p>}
      {(open ?? startsOpen) && matches > 0 && <ToolRows server={name} {...rest} />}
    </article>
  )
}
