import { nearestName } from '@oda/error-catalog'
import * as z from 'zod'
import { valueAt } from './keys.js'
import { listSchema } from './schema.js'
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

const namesSchema = z.union([
  listSchema,
  z.array(z.object({ serverName: z.string() }).transform(({ serverName }) => serverName)),
])

/** Those of `names` that the config's lists of allowed and excluded servers leave. */
export function permittedServers(names: readonly string[], { file, workspace, warnings }: Reading): string[] {
  function listAt(keys: Keys): string[] | undefined {
    const { data: listed, success } = namesSchema.optional().safeParse(valueAt(file.value, keys))
    if (!success) warnings.at(keys, 'CONFIG_SERVER_LIST_INVALID', {})
    for (const [index, name] of listed?.entries() ?? []) {
      if (!names.includes(name))
        warnings.at([...keys, index], 'CONFIG_SERVER_UNKNOWN', { name, nearest: nearestName(name, names) })
    }
    return listed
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
