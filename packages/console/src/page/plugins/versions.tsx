import { type ReactNode, useState } from 'react'
import type { Health, PluginSummary } from '../../wire.js'
import { Button, Problem } from '../parts/layout.js'
import { failureOf, isLive, numberOf } from './health.js'
import { Save } from './save.js'
import { useCode, VersionCode } from './version-code.js'

interface Props {
  readonly plugin: PluginSummary
  readonly health: Health
  /** Absent while no start can be asked for. */
  readonly onStart: ((packageId: string) => void) | undefined
}

/** Any version's code or changes, and ways to start and to save it. What is picked here changes nothing else on the card. */
export function Versions({ plugin, health, onStart }: Props): ReactNode {
  const { packageIds, current } = plugin
  const newest = packageIds.at(-1) ?? ''
  // A pick lapses when a version is added or another becomes current.
  const moment = `${newest} ${current}`
  const [pick, setPick] = useState<{ packageId: string; moment: string }>()
  const picked = pick?.moment === moment ? pick.packageId : undefined
  const shown = picked ?? newest
  const other = current && current !== shown ? current : packageIds[packageIds.indexOf(shown) - 1]
  const failure = failureOf(health, shown)
  const markOf = (id: string): string | undefined => {
    if (failureOf(health, id) !== undefined) return 'failed'
    if (id === current) return isLive(plugin) ? plugin.state : 'current'
    return health.tried.some(({ packageId }) => packageId === id) ? undefined : 'never started'
  }
  const saved = picked && failure === undefined ? picked : (current ?? shown)
  return (
    <>
      <div className="row">
        <select
          aria-label="Version"
          value={shown}
          onChange={event => setPick({ packageId: event.target.value, moment })}
        >
          {packageIds.map((id, index) => (
            <option key={id} value={id}>
              {[`Version ${index + 1}`, id, markOf(id)].filter(Boolean).join(' · ')}
            </option>
          ))}
        </select>
        {shown !== current && shown !== newest && (
          <Button off={!onStart} onPress={() => onStart?.(shown)}>
            {numberOf(plugin, shown) < numberOf(plugin, current ?? newest) ? 'Go back' : 'Switch'} to version{' '}
            {numberOf(plugin, shown)}
          </Button>
        )}
      </div>
      {shown !== health.lastStarted && <Problem text={failure && `This version failed: ${failure}`} />}
      <Source key={`${shown} ${other}`} plugin={plugin} packageId={shown} other={other} />
      <Save plugin={plugin} packageId={saved} mark={markOf(saved)} />
    </>
  )
}

function Source(props: { plugin: PluginSummary; packageId: string; other: string | undefined }): ReactNode {
  return <VersionCode {...useCode(props.plugin, props.packageId, props.other)} />
}
