import { isDeepStrictEqual } from 'node:util'
import { ruledPolicy } from '@oda/chat/internal'
import { type ConfigPreview, expand, type Fields, isFields, previewConfig } from '@oda/config/internal'
import { decodeText } from '@oda/util/internal'
import type { Env } from './client.js'
import type { Moved } from './record.js'
import { refusal } from './refuse.js'
import { stricterRules } from './rules.js'
import { asJson, type Edit, fieldsOf, type Saved, stringsOf, withEdits } from './settings-text.js'
import { isOff, withoutBlanks } from './translate.js'
import { usualSecrets, withTilde } from './usual-secrets.js'

export const SERVER_BLOCKS = ['mcpServers', 'servers'] as const

export function preview(saved: Saved, path: string): ConfigPreview {
  return previewConfig(asJson(saved ? decodeText(saved) : ''), path)
}

export function newConfig(env: Env): Buffer {
  const hidden = usualSecrets(env).map(path => `    ${JSON.stringify(withTilde(path))}`)
  return Buffer.from(`{\n  "hidden": [\n${hidden.join(',\n')}\n  ]\n}\n`)
}

export interface Carried {
  readonly saved: Saved
  /** Whether the config had this server already. */
  readonly isMerged: boolean
  /** What changed in its restrictions, as in `github.push: deny`. */
  readonly changes: readonly string[]
}

/**
 * The config with `server` in it. If it is there already, each tool gets the stricter of the two restrictions.
 * `earlier` is what setup has moved into this config from other clients. Throws the reason if the server has to stay.
 */
export function carry(saved: Saved, path: string, server: Moved, earlier: readonly Moved[]): Carried {
  const { name, entry, rules } = server
  // Oda's config cannot hold this key.
  if (name === '__proto__') throw refusal('SETUP_STAYS_KEYS', { keys: ['name'] })
  const { settings, permits } = preview(saved, path)
  const block = SERVER_BLOCKS.find(key => Object.hasOwn(settings[key] ?? {}, name))
  const present = block && fieldsOf(settings[block]?.[name])
  const keys = present ? differingKeys(present, entry) : []
  if (keys.length > 0) throw refusal('SETUP_STAYS_NAME_TAKEN', { keys })
  if (!permits(name) || (present && isOff(present))) throw refusal('SETUP_STAYS_OFF_IN_ODA', {})

  // A permission that one client gave does not hold for a client that did not give it.
  const withdrawn = earlier
    .flatMap(other => (present && other.name === name ? Object.entries(other.rules) : []))
    .filter(([tool, policy]) => policy === 'allow' && (rules[tool] ?? rules['*']) !== 'allow')
    .map(([tool]) => `${name}.${tool}`)
    .filter(pattern => settings.policy[pattern] === 'allow')
  const policy = Object.fromEntries(
    Object.entries(settings.policy).filter(([key]) => !withdrawn.includes(key)),
  )
  const added = Object.entries(stricterRules(policy, name, rules)).filter(
    ([, one]) => !present || one !== 'allow',
  )
  const filters = Object.entries(present ? stricterFilters(present, entry) : {})
  if (present && stringsOf([present.includeTools, entry.includeTools].flat()).length > 0) {
    const { includeTools, excludeTools } = { ...present, ...Object.fromEntries(filters) }
    const merged = { ...policy, ...Object.fromEntries(added) }
    const isLost = (tool: string): boolean =>
      stringsOf(excludeTools).includes(tool) || ruledPolicy(merged, [name, tool]) === 'deny'
    if (stringsOf(includeTools).every(isLost)) throw refusal('SETUP_STAYS_NO_TOOL_LEFT', {})
  }

  const edits: Edit[] = [
    ...(block
      ? filters.map(([key, names]): Edit => [[block, name, key], names])
      : [[['mcpServers', name], entry] as const]),
    ...withdrawn.map((pattern): Edit => [['policy', pattern], undefined]),
    ...added.map(([pattern, one]): Edit => [['policy', pattern], one]),
  ]
  const lists = present ? filters : Object.entries(entry).filter(([key]) => key.endsWith('cludeTools'))
  const changes = [
    ...lists.map(([key, names]) => `${key} ${JSON.stringify(names)}`),
    ...withdrawn
      .filter(pattern => !added.some(([key]) => key === pattern))
      .map(pattern => `${pattern}: no longer allow`),
    ...added.map(([pattern, one]) => `${pattern}: ${one}`),
  ]
  return { saved: withEdits(saved, path, edits), isMerged: present !== undefined, changes }
}

/** What makes two entries the same server. The ways to write a variable count as one. */
function identity({
  command,
  args,
  env,
  envFile,
  cwd,
  url,
  serverUrl,
  httpUrl,
  headers,
  oauth,
}: Fields): Fields {
  const [program, ...words] = [command ?? [], args ?? []].flat()
  const parts = withoutBlanks({
    command: program,
    args: words.length > 0 ? words : undefined,
    env,
    envFile,
    cwd,
    url: url ?? serverUrl ?? httpUrl,
    headers,
    oauth,
  })
  return fieldsOf(
    JSON.parse(JSON.stringify(parts), (_, value: unknown) =>
      typeof value === 'object'
        ? value
        : JSON.stringify(value)
            .replace(/^"|"$/g, '')
            .replace(/\$\{(?:env:)?(\w+)(?::-)?\}/g, '${$1}'),
    ),
  )
}

/** What makes two entries different servers, as in `args` and `env.TOKEN`. */
export function differingKeys(one: Fields, other: Fields): string[] {
  return unequalKeys(identity(one), identity(other))
}

function unequalKeys(one: Fields, other: Fields): string[] {
  return Object.keys({ ...one, ...other }).flatMap(key => {
    const [a, b] = [one[key], other[key]]
    if (isDeepStrictEqual(a, b)) return []
    return isFields(a) && isFields(b) ? unequalKeys(a, b).map(inner => `${key}.${inner}`) : key
  })
}

/** The lists of `present` that have to change. Those under other clients' spellings still hold beside them. */
function stricterFilters(present: Fields, added: Fields): Fields {
  const included = stringsOf(present.includeTools ?? '*')
  const excluded = stringsOf(present.excludeTools)
  const toInclude = stringsOf(added.includeTools)
  const lists = {
    includeTools:
      added.includeTools &&
      (included.includes('*') ? toInclude : included.filter(one => toInclude.includes(one))),
    excludeTools: added.excludeTools && [...new Set([...excluded, ...stringsOf(added.excludeTools)])],
  }
  return Object.fromEntries(
    Object.entries(lists).filter(([key, names]) => names && !isDeepStrictEqual(names, present[key])),
  )
}

/** The names of the environment variables that `value` uses. */
export function variablesIn(value: unknown): string[] {
  if (Array.isArray(value) || isFields(value)) return [...new Set(Object.values(value).flatMap(variablesIn))]
  if (typeof value !== 'string') return []
  // The editors' variables have a value without any environment.
  return expand(value, { env: {}, workspace: '/workspace' })
    .references.filter(({ kind, value: known }) => kind === 'variable' && known === undefined)
    .map(({ name }) => name)
    .filter(name => !['HOME', 'PATH'].includes(name))
}
