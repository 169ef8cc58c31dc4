import { isAbsolute, join } from 'node:path'
import { type Fields, isCallbackAddress, isComment, isFields } from '@oda/config/internal'
import * as z from 'zod'
import { refusal } from './refuse.js'

const scalar = z.union([z.string(), z.number(), z.boolean()]).transform(String)

/** The shapes of values that most clients share. */
export const shapes = {
  text: z.string().optional(),
  words: z.array(scalar).optional(),
  named: z.record(z.string(), scalar).optional(),
  flag: z.boolean().optional(),
  /** A key that has no effect on what the server does. */
  unused: z.unknown().optional(),
}

/** The keys of a server in `mcpServers`, the form that most clients took from Claude Desktop. */
export const usualKeys = {
  type: z.enum(['stdio', 'http', 'streamable-http', 'streamableHttp', 'sse']).optional(),
  command: shapes.text,
  args: shapes.words,
  env: shapes.named,
  cwd: shapes.text,
  url: shapes.text,
  headers: shapes.named,
  includeTools: shapes.words,
  excludeTools: shapes.words,
  disabledTools: shapes.words,
  description: shapes.unused,
  timeout: shapes.unused,
  autoApprove: shapes.unused,
  alwaysAllow: shapes.unused,
}

export function isOff(entry: Fields): boolean {
  return entry.disabled === true || entry.enabled === false
}

/** Reads a server's entry. With a key that `keys` lacks, the server stays: that key may be a restriction. */
export function readEntry<Keys extends z.ZodRawShape>(
  keys: Keys,
  entry: Fields,
): { read: z.output<z.ZodObject<Keys>>; dropped: string[] } {
  const meant = Object.entries(entry).filter(
    ([key, value]) =>
      value !== null && !isComment(key) && !(/^(?:dis|en)abled$/.test(key) && value === (key === 'enabled')),
  )
  const parsed = z.strictObject(keys).safeParse(Object.fromEntries(meant))
  if (parsed.success)
    return {
      read: parsed.data,
      dropped: meant.map(([key]) => key).filter(key => keys[key] === shapes.unused),
    }
  const names = parsed.error.issues.flatMap(issue =>
    issue.code === 'unrecognized_keys'
      ? issue.keys.map(key => [...issue.path, key].join('.'))
      : [issue.path.join('.')],
  )
  throw refusal('SETUP_STAYS_KEYS', { keys: names })
}

/** A server with its texts as the client has them. */
export interface Definition {
  readonly type?: string | undefined
  readonly command?: string | undefined
  readonly args?: readonly string[] | undefined
  readonly env?: Readonly<Record<string, string>> | undefined
  readonly envFile?: string | undefined
  readonly cwd?: string | undefined
  readonly url?: string | undefined
  readonly headers?: Readonly<Record<string, string>> | undefined
  readonly oauth?: Fields | undefined
  readonly includeTools?: readonly string[] | undefined
  readonly excludeTools?: readonly string[] | undefined
  readonly disabledTools?: readonly string[] | undefined
}

/** How a client reads a server's texts. */
export interface Dialect {
  /** Matches each variable that the client fills in. */
  readonly variable?: RegExp
  /** That variable as Oda's config writes it. `key` is the server's key that it stands under. */
  readonly respell?: (match: RegExpExecArray, key: string) => string
  /** Whether relative paths count from the folder that the client was started in, which is Oda's workspace too. */
  readonly startsInProject: boolean
}

/** The entry for Oda's config. */
export function odaEntry(definition: Definition, dialect: Dialect): Fields {
  const { type, command, args, env, envFile, cwd, url, headers, oauth, includeTools } = definition
  if (!command === !url) throw refusal('SETUP_STAYS_KEYS', { keys: ['command', 'url'] })
  const excludeTools = [...new Set([...(definition.excludeTools ?? []), ...(definition.disabledTools ?? [])])]
  const pattern = [...(includeTools ?? []), ...excludeTools].find(name => name.includes('*'))
  if (pattern) throw refusal('SETUP_STAYS_PATTERN', { pattern })
  if (typeof oauth?.redirectUri === 'string' && !isCallbackAddress(oauth.redirectUri))
    throw refusal('SETUP_STAYS_KEYS', { keys: ['oauth.redirectUri'] })
  const misplaced = Object.keys(withoutBlanks(command ? { headers, oauth } : { args, env, envFile, cwd }))
  if (misplaced.length > 0) throw refusal('SETUP_STAYS_KEYS', { keys: misplaced })

  const own = {
    type: type === 'sse' ? type : undefined,
    command,
    args,
    env,
    envFile,
    cwd,
    url,
    headers,
    oauth,
  }
  const entry = Object.fromEntries(
    Object.entries(withoutBlanks({ ...own, excludeTools })).map(([key, value]) => [
      key,
      respelled(value, key, dialect),
    ]),
  )
  if (typeof entry.url === 'string' && !/^(?:https?:\/\/|\$\{)/i.test(entry.url))
    throw refusal('SETUP_STAYS_KEYS', { keys: ['url'] })
  return { ...entry, ...anchoredPaths(entry, dialect), ...(includeTools && { includeTools }) }
}

function respelled(value: unknown, key: string, dialect: Dialect): unknown {
  if (Array.isArray(value)) return value.map(one => respelled(one, key, dialect))
  if (isFields(value))
    return Object.fromEntries(
      Object.entries(value).map(([name, one]) => [name, respelled(one, key, dialect)]),
    )
  if (typeof value !== 'string') return value
  const literal = (text: string): string => {
    if (text.includes('${')) throw refusal('SETUP_STAYS_LITERAL', { key })
    return text
  }
  let text = ''
  let from = 0
  for (const match of dialect.variable ? value.matchAll(dialect.variable) : []) {
    text += literal(value.slice(from, match.index)) + (dialect.respell?.(match, key) ?? match[0])
    from = match.index + match[0].length
  }
  return text + literal(value.slice(from))
}

/** In Oda's config a relative path would count from the config's folder. */
function anchoredPaths(entry: Fields, { startsInProject }: Dialect): Fields {
  const isRelative = (path: unknown): path is string =>
    typeof path === 'string' && !isAbsolute(path) && !/^(?:~|\$\{)/.test(path)
  function anchored(key: string, path: string): string {
    if (!startsInProject) throw refusal('SETUP_STAYS_PROJECT_PATH', { key })
    return `\${workspaceFolder}/${path.replace(/^\.(?:\/|$)/, '')}`.replace(/\/$/, '')
  }
  const { command, envFile } = entry
  const cwd = isRelative(entry.cwd) ? anchored('cwd', entry.cwd) : entry.cwd
  const paths: Record<string, unknown> = { cwd }
  if (isRelative(envFile)) paths.envFile = anchored('envFile', envFile)
  if (isRelative(command) && /^\S*[\\/]/.test(command))
    paths.command = typeof cwd === 'string' ? `${cwd}/${join(command)}` : anchored('command', command)
  return withoutBlanks(paths)
}

/** `fields` without what says nothing: `undefined`, and empty lists and objects. */
export function withoutBlanks(fields: Fields): Fields {
  const entries = Object.entries(fields).map(
    ([key, value]) => [key, isFields(value) ? withoutBlanks(value) : value] as const,
  )
  const isBlank = (value: unknown): boolean =>
    value === undefined || (typeof value === 'object' && Object.keys(value ?? {}).length === 0)
  return Object.fromEntries(entries.filter(([, value]) => !isBlank(value)))
}

/** A variable that stands for nothing while it is not set. A plain `${NAME}` would keep Oda from starting the server. */
export function optionalVariable(name: string): string {
  return `\${${name}:-}`
}

export function usesWorkspace(value: unknown): boolean {
  return JSON.stringify(value).includes('${workspaceFolder')
}
