import type { ReactNode } from 'react'
import type { CallSummary } from '../../wire.js'

/** With the package that made the call, if one did. */
export function CallName({ call: { name, pluginId } }: { call: CallSummary }): ReactNode {
  return (
    <>
      <span className="call-name">{name}</span>
      {pluginId && <span className="badge">by {pluginId}</span>}
    </>
  )
}
