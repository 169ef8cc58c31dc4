import type { ReactNode } from 'react'
import type { PluginSummary } from '../../wire.js'
import { Confirm } from './confirm.js'
import { numberOf } from './health.js'
import { useCode, VersionCode } from './version-code.js'

interface Props {
  readonly plugin: PluginSummary
  readonly packageId: string
  readonly onStart: () => void
  readonly onCancel: () => void
}

/** A version's code, before it starts. */
export function Review({ plugin, packageId, onStart, onCancel }: Props): ReactNode {
  const replaced = plugin.current === packageId ? undefined : plugin.current
  const code = useCode(plugin, packageId, replaced)
  const version = `version ${numberOf(plugin, packageId)}`
  return (
    <Confirm
      title={
        replaced ? `Replace version ${numberOf(plugin, replaced)} with ${version}?` : `Start ${version}?`
      }
      yes={`Start ${version}`}
      tone="primary"
      onYes={code.data && onStart}
      onCancel={onCancel}
    >
      <VersionCode {...code} />
      <p className="note">A package runs inside Oda. Trust it as you would a command in your terminal.</p>
    </Confirm>
  )
}
