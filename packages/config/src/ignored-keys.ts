import { nearestName } from '@oda/error-catalog'
import { limitsSchema } from '@oda/protocol/internal'
import { type Fields, foldKey, isComment, isFields, valueAt } from './keys.js'
import { apiSchema, configSchema, fullOAuthSchema, type ServerEntry } from './schema.js'
import { SERVER_LISTS } from './server-lists.js'
import type { Keys } from './settings.js'
import { FILTER_KEYS, isFilter } from './tool-filters.js'
import type { Warnings } from './warnings.js'

const FILE_KEYS = Object.keys(configSchema.shape)
const LIMIT_KEYS = Object.keys(limitsSchema.shape)
const STDIO_KEYS = ['command', 'args', 'env', 'envFile', 'cwd']
const HTTP_KEYS = ['url', 'serverUrl', 'httpUrl', 'headers', 'oauth', 'scopes']
const COMMON_KEYS = ['disabled', 'enabled', 'concurrency', 'roots']
const SERVER_KEYS = [...STDIO_KEYS, ...HTTP_KEYS, ...COMMON_KEYS, ...FILTER_KEYS]
/** Keys that name a server's transport or only describe it, or that waive other clients' own questions. */
const HARMLESS_SERVER_KEY =
  /^(?:type|transport|transportType|name|title|description|icon|source|gallery|version|autoApprove|alwaysAllow|trust)$/
const RESTRICTION_WORD =
  /\b(?:deny|denied|(?:dis)?allow|disable|exclude|include|block|forbid|(?:black|white)list|permission|restrict|read ?only|hid(?:e|den)|sandbox|ignore|protect|polic(?:y|ies)|approval|tools\b|workspace$)/
/** Another app's file can be large and deep. Its servers are never further down than this. */
const DEEPEST_SERVER = 5

/** Every key of a server's entry is meant for that server, so each one that has no effect gets a warning. */
export function warnOfServerKeys(entry: ServerEntry, keys: Keys, warnings: Warnings): void {
  const [own, other] = entry.command === undefined ? [HTTP_KEYS, STDIO_KEYS] : [STDIO_KEYS, HTTP_KEYS]
  for (const [key, value] of meantEntries(entry)) {
    const at = [...keys, key]
    if (
      own.includes(key) ||
      COMMON_KEYS.includes(key) ||
      isFilter(key, value) ||
      HARMLESS_SERVER_KEY.test(key)
    )
      continue
    if (other.includes(key))
      warnings.atKey(at, 'CONFIG_KEY_MISPLACED', { key, home: own === HTTP_KEYS ? 'stdio' : 'http' })
    else if (FILE_KEYS.includes(key) && typeof value !== 'boolean')
      warnings.atKey(at, 'CONFIG_KEY_MISPLACED', { key, home: 'file' })
    else warnOfUnknown(at, key, SERVER_KEYS, warnings)
  }
  const oauthKeys = Object.keys(fullOAuthSchema.shape)
  for (const [key, value] of meantEntries(entry.oauth ?? {})) {
    if (!oauthKeys.includes(key) && !(key === 'enabled' && value === true))
      warnOfUnknown([...keys, 'oauth', key], key, oauthKeys, warnings)
  }
}

export function warnOfApiKeys(entry: Fields, keys: Keys, warnings: Warnings): void {
  const known = Object.keys(apiSchema.shape)
  for (const [key] of meantEntries(entry))
    if (!known.includes(key)) warnOfUnknown([...keys, key], key, known, warnings)
}

/** The rest of the file may be another app's. A key there gets a warning only if it seems to be meant for Oda, or to restrict. */
export function warnOfFileKeys(settings: Fields, warnings: Warnings): void {
  if (isServerLike(settings)) warnings.at([], 'CONFIG_SERVERS_ELSEWHERE', { names: [] })
  const hasServers = meantEntries(settings).some(([key]) => key === 'mcpServers' || key === 'servers')
  const others = Object.entries(settings).filter(([key]) => !FILE_KEYS.includes(key) && !isComment(key))
  warnOfStrayServers(Object.fromEntries(others), [], hasServers, warnings)
  for (const [key, value] of others) {
    if (isServerList([key])) continue
    if (LIMIT_KEYS.includes(key)) warnings.atKey([key], 'CONFIG_KEY_MISPLACED', { key, home: 'limits' })
    else if (slipFor(key, FILE_KEYS) || (looksRestrictive(key) && !isEmpty(value)))
      warnOfUnknown([key], key, FILE_KEYS, warnings)
    else if (isFields(value) && !isServerLike(value)) warnOfSectionKeys(key, value, warnings)
  }
}

/** As in `mcp.exclude`, or `oda.policy`. */
function warnOfSectionKeys(section: string, fields: Fields, warnings: Warnings): void {
  const lists = SERVER_LISTS.flatMap(([first, second]) => (first === section && second ? [second] : []))
  for (const [key, value] of meantEntries(fields)) {
    if (isServerList([section, key]) || isServerLike(value)) continue
    if (slipFor(key, lists) || looksRestrictive(key)) warnOfUnknown([section, key], key, lists, warnings)
  }
}

function warnOfUnknown(keys: Keys, key: string, known: readonly string[], warnings: Warnings): void {
  const meant = slipFor(key, known)
  if (!meant && looksRestrictive(key)) warnings.atKey(keys, 'CONFIG_RESTRICTION_IGNORED', { key })
  else warnings.atKey(keys, 'CONFIG_KEY_IGNORED', { key, meant })
}

/** Hooks and language servers have commands too. So in a file whose servers were read, a block's name must suggest MCP. */
function warnOfStrayServers(block: object, keys: Keys, hasServers: boolean, warnings: Warnings): void {
  const isNamedSo = keys.some(key => /mcp|server/i.test(String(key)))
  const holdsOnlyServers = /^(?:mcp|context)servers?$/.test(foldKey(String(keys.at(-1))))
  const names: string[] = []
  for (const [key, value] of meantEntries(block)) {
    if (typeof value !== 'object' || value === null || isServerList([...keys, key].map(String))) continue
    if (holdsOnlyServers || isServerLike(value)) names.push(key)
    else if (keys.length < DEEPEST_SERVER) warnOfStrayServers(value, [...keys, key], hasServers, warnings)
  }
  if (names.length > 0 && (isNamedSo || !hasServers || keys.length === 0))
    warnings.at(keys, 'CONFIG_SERVERS_ELSEWHERE', { names })
}

function isServerLike(value: unknown): boolean {
  const command = valueAt(value, ['command'])
  // Claude Code's hooks and status line say `"type": "command"`. Zed once wrote `command: { path }`.
  if (valueAt(value, ['type']) === 'command') return false
  const addresses = ['url', 'serverUrl', 'httpUrl'].map(key => valueAt(value, [key]))
  return (
    Array.isArray(command) ||
    [command, valueAt(command, ['path']), ...addresses].some(one => typeof one === 'string')
  )
}

function isServerList(keys: readonly string[]): boolean {
  return SERVER_LISTS.some(
    list => list.length === keys.length && list.every((key, index) => key === keys[index]),
  )
}

function slipFor(key: string, known: readonly string[]): string | undefined {
  const meant = nearestName(key, known)
  return meant !== undefined && meant !== key && Math.abs(meant.length - key.length) <= 2 ? meant : undefined
}

function looksRestrictive(key: string): boolean {
  return RESTRICTION_WORD.test(key.replace(/(?<=[a-z])(?=[A-Z])|[-_]/g, ' ').toLowerCase())
}

function isEmpty(value: unknown): boolean {
  return value === null || (typeof value === 'object' && Object.keys(value).length === 0)
}

/** The entries that say something. */
function meantEntries(fields: object): [string, unknown][] {
  return Object.entries(fields).filter(([key, value]) => !isComment(key) && !isEmpty(value))
}
