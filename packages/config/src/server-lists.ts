import { nearestName } from '@oda/error-catalog'
import * as z from 'zod'
import { valueAt } from './keys.js'
import type { Keys } from './settings.js'
import type { Reading } from './value-reader.js'

/** Where Gemini and Claude Code list the servers that may, and may not, be started. */
const ALLOWED = [['mcp', 'allowed'], ['allowMCPServers'], ['allowedMcpServers']]
const EXCLUDED = [
  ['mcp', 'excluded'],
  ['excludeMCPServers'],
  ['deniedMcpServers'],
  ['disabledMcpServers'],
  ['disabledMcpjsonServers'],
]
export const SERVER_LISTS: readonly (readonly string[])[] = [...ALLOWED, ...EXCLUDED]

const nameSchema = z.union([
  z.string(),
  z.object({ serverName: z.string() }).transform(({ serverName }) => serverName),
])

/** Those of `names` that the config's lists of allowed and excluded servers leave. */
export function permittedServers(names: readonly string[], { file, workspace, warnings }: Reading): string[] {
  function listAt(keys: Keys): string[] | undefined {
    const written = valueAt(file.value, keys) ?? undefined
    if (written === undefined) return undefined
    return [written].flat().flatMap((item, index) => {
      const name = nameSchema.safeParse(item).data
      const place = Array.isArray(written) ? [...keys, index] : keys
      if (name === undefined) warnings.at(place, 'CONFIG_SERVER_LIST_INVALID', {})
      else if (!names.includes(name))
        warnings.at(place, 'CONFIG_SERVER_UNKNOWN', { name, nearest: nearestName(name, names) })
      return name ?? []
    })
  }
  const allowed = ALLOWED.map(keys => {
    const listed = listAt(keys)
    if (listed?.length === 0 && names.length > 0)
      warnings.at(keys, 'CONFIG_ALLOWS_NOTHING', { what: 'server' })
    return listed ?? names
  })
  // Claude Code keeps such lists for each project too.
  const excluded = EXCLUDED.flatMap(keys => [keys, ['projects', workspace, ...keys]]).flatMap(
    keys => listAt(keys) ?? [],
  )
  return names.filter(name => allowed.every(list => list.includes(name)) && !excluded.includes(name))
}
