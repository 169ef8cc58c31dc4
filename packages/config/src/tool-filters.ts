import type { ServerConfig } from './config.js'
import { type Fields, foldKey } from './keys.js'
import { listSchema } from './schema.js'
import type { Keys } from './settings.js'
import type { ValueReader } from './value-reader.js'

/** The names that clients give to the two lists. Each is also read in snake case. */
const INCLUDE_KEYS = ['includeTools', 'includedTools', 'enabledTools', 'allowedTools', 'tools']
const EXCLUDE_KEYS = [
  'excludeTools',
  'excludedTools',
  'disabledTools',
  'blockedTools',
  'deniedTools',
  'disallowedTools',
]
export const FILTER_KEYS = [...INCLUDE_KEYS, ...EXCLUDE_KEYS]

/** Whether a server's key is a list of its tools. Some apps use `tools` for other things than a list of names. */
export function isFilter(key: string, value: unknown): boolean {
  return key === 'tools'
    ? Array.isArray(value) && listSchema.safeParse(value).success
    : isAmong(FILTER_KEYS, key)
}

function isAmong(names: readonly string[], key: string): boolean {
  return names.some(name => foldKey(name) === foldKey(key))
}

/** Merges a server's lists so that each of them holds. One that cannot be held is a problem, and the server is not started. */
export function readToolFilters(
  entry: Fields,
  server: Keys,
  reader: ValueReader,
): Pick<ServerConfig, 'includeTools' | 'excludeTools'> {
  let includeTools: string[] | undefined
  let excludeTools: string[] | undefined
  for (const [key, value] of Object.entries(entry)) {
    const keys = [...server, key]
    const names = isFilter(key, value) ? readNames(value, keys, reader) : undefined
    if (!names) continue
    const pattern = names.find(name => name !== '*' && name.includes('*'))
    if (isAmong(EXCLUDE_KEYS, key)) {
      if (pattern) reader.fail(keys, 'CONFIG_FILTER_PATTERN', { pattern })
      if (names.includes('*')) includeTools = []
      excludeTools = [...new Set([...(excludeTools ?? []), ...names.filter(name => name !== '*')])]
    } else if (!names.includes('*')) {
      includeTools = includeTools?.filter(name => names.includes(name)) ?? names
      if (pattern) reader.reading.warnings.at(keys, 'CONFIG_FILTER_PATTERN', { pattern })
      if (includeTools.length === 0)
        reader.reading.warnings.at(keys, 'CONFIG_ALLOWS_NOTHING', { what: 'tool' })
    }
  }
  return { ...(includeTools && { includeTools }), ...(excludeTools && { excludeTools }) }
}

/** Gemini allows `tool(arguments)`, and for an MCP server's tool looks only at the name. */
function readNames(value: unknown, keys: Keys, reader: ValueReader): string[] | undefined {
  return reader.parse(listSchema, value, keys)?.map((written, index) => {
    const text = reader.text(written, [...keys, index])
    const [, tool = text, args] = /^([^(]+)\((.*)\)$/s.exec(text) ?? []
    if (args) reader.reading.warnings.at([...keys, index], 'CONFIG_FILTER_ARGUMENTS', { tool })
    return tool.trim()
  })
}
