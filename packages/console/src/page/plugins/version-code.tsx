import type { PackageCode } from '@oda/protocol'
import { type ReactNode, useState } from 'react'
import type { PluginSummary } from '../../wire.js'
import { useQuery } from '../api.js'
import { Problem } from '../parts/layout.js'
import { Halves } from '../parts/halves.js'
import { numberOf } from './health.js'

interface Loading {
  readonly data?: Compared
  readonly error?: string | undefined
}

interface Compared {
  readonly code: PackageCode
  readonly other: { readonly version: number; readonly code: PackageCode } | undefined
}

/**
 * A version's code, and that of the one to compare it with. A query keeps its last answer, so the caller has the two ids
 * as its `key`: otherwise one version's code would be shown under another's number.
 */
export function useCode(plugin: PluginSummary, packageId: string, otherId: string | undefined): Loading {
  const { chatId, pluginId } = plugin
  const own = useQuery('code', { chatId, pluginId, packageId })
  const earlier = useQuery('code', { chatId, pluginId, packageId: otherId ?? packageId })
  if (!own.data || !earlier.data) return { error: own.error ?? earlier.error }
  const other = otherId ? { version: numberOf(plugin, otherId), code: earlier.data } : undefined
  return { data: { code: own.data, other } }
}

export function VersionCode({ data, error }: Loading): ReactNode {
  const [compare, setCompare] = useState(true)
  if (!data) return <Problem text={error} />
  const { code, other } = data
  const before = compare ? other?.code : undefined
  return (
    <>
      {other && (
        <label className="row">
          <input type="checkbox" checked={compare} onChange={event => setCompare(event.target.checked)} />
          Compare with version {other.version}
        </label>
      )}
      <Halves code={code} before={before} />
    </>
  )
}
