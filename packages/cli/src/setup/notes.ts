import { type Fields, isFields, looksSecret } from '@oda/config/internal'
import { isRefusal } from '@oda/error-catalog'
import { odaCommand } from '../oda-command.js'
import { ownScript } from '../own-script.js'
import type { Client } from './client.js'
import { CLIENTS } from './clients.js'
import { preview, SERVER_BLOCKS, variablesIn } from './oda-config.js'
import { answersYes } from './oda-entry.js'
import { SetupRecord } from './record.js'
import { message } from './refuse.js'
import type { Line, Section } from './report.js'
import { fieldsOf, isSame, type Saved, stringsOf } from './settings-text.js'
import { survey } from './survey.js'
import { isOff, usesWorkspace } from './translate.js'
import type { Context, Move } from './move-servers.js'

const PACKAGE_CACHE = /[\\/](?:_npx|dlx|bunx-[^\\/]*|dlx-\d+)[\\/]/

/** What will be different for the person, and what they may have to do. */
export function notes({ client, found, config, moved }: Move, context: Context): Line[] {
  const { draft, around } = context
  if (!config) return []
  const { title } = client
  const { settings } = preview(draft.bytes(config.path), config.path)
  const flags = { config: config.path }
  const asking = moved.map(({ name }) => `${name}.*`).filter(pattern => settings.policy[pattern] !== 'allow')
  const denials = [...new Set(client.ownDenials?.(around))]
  const hooks = client.generalHooks?.(around) ?? []
  const hasKey = (entry: Fields): boolean =>
    Object.keys(fieldsOf(entry.headers)).some(name => looksSecret(name, ''))
  const remote = moved.filter(({ entry }) => entry.url && (entry.oauth || !hasKey(entry)))
  const ownVariables = Object.keys(fieldsOf(found.oda.entry.env))
  const unpassed = client.passesNoVariables
    ? variablesIn(settings).filter(one => !ownVariables.includes(one))
    : []
  const texts = [
    asking.length > 0 && answersYes(found.oda.command?.args)
      ? message('SETUP_ANSWERS_YES', { name: found.oda.name })
      : asking.length > 0 &&
        !client.canAsk &&
        message('SETUP_CLIENT_CANNOT_ASK', {
          client: title,
          command: odaCommand(['allow', ...asking], flags),
        }),
    ...remote.map(({ name }) =>
      message('SETUP_LOGIN_NEEDED', {
        server: name,
        command: odaCommand(['login', name], flags),
      }),
    ),
    ...moved
      .filter(({ entry }) => usesWorkspace(entry))
      .map(({ name }) => message('SETUP_USES_WORKSPACE', { server: name })),
    denials.length > 0 && message('SETUP_DENIALS_DO_NOT_BIND', { client: title, rules: denials }),
    hooks.length > 0 && message('SETUP_HOOK_SEES_LESS', { paths: hooks }),
    client.hasOwnSwitches && moved.length > 0 && message('SETUP_SWITCHES_UNSEEN', { client: title }),
    unpassed.length > 0 &&
      message('SETUP_VARIABLES_NOT_PASSED', { client: title, names: unpassed, rerun: undefined }),
    reachNote(client, serversInUse(draft.bytes(config.path), config.path), context),
  ]
  return asNotes(texts)
}

function asNotes(texts: readonly (string | false | undefined)[]): Line[] {
  return texts.flatMap((text): Line[] => (text ? [['note', text]] : []))
}

/** `oda setup` with `rest`, spelled out. */
export function setupCommand(...rest: string[]): string {
  return [odaCommand(['setup'], {}), ...rest].join(' ')
}

function serversInUse(saved: Saved, path: string): string[] {
  const { settings, permits } = preview(saved, path)
  return SERVER_BLOCKS.flatMap(key => Object.entries(settings[key] ?? {}))
    .filter(([name, entry]) => isFields(entry) && !isOff(entry) && permits(name))
    .map(([name]) => name)
}

/** Names those of Oda's `servers` that the client, as it is in the draft, shuts out or has an entry of its own for. */
function reachNote(client: Client, servers: readonly string[], { draft, around }: Context): string | false {
  try {
    const { oda, servers: own } = survey(client, draft, around, {})
    if (isOff(oda.entry) || client.forbids?.(oda.name, around)) return false
    const names = servers.filter(
      name =>
        own.some(server => server.name === name) ||
        client.forbids?.(name, around) ||
        client.admit?.(name, draft.read(oda.block.path)).length,
    )
    const command = setupCommand(client.name, '--config FILE')
    return names.length > 0 && message('SETUP_NAME_SHARED', { client: client.title, servers: names, command })
  } catch (error) {
    if (!isRefusal(error)) throw error
    return message('SETUP_FILE_UNCHECKED', { problem: error.message })
  }
}

/** What becomes of the config at `path`, and what holds for all the clients that use it. */
export function configSection(path: string, allMoves: readonly Move[], context: Context): Section[] {
  const { draft, record } = context
  const moves = allMoves.filter(({ config }) => config?.path === path)
  const [before, after] = [moves[0]?.config?.before, draft.bytes(path)]
  const [old, { settings }] = [preview(before, path).settings, preview(after, path)]
  const names = variablesIn(settings).filter(name => !variablesIn(old).includes(name))
  const [oldServers, servers] = [serversInUse(before, path), serversInUse(after, path)]
  const newServers = servers.filter(name => !oldServers.includes(name))
  const sharing = CLIENTS.filter(({ name }) =>
    record.steps.some(step => step.client === name && step.config.path === path),
  )
  const givers = moves
    .filter(({ client, moved }) => client.sharesVariables && moved.some(({ entry }) => entry.command))
    .map(({ client }) => client.title)
  const texts = [
    sharing.length > 1 &&
      servers.length > 0 &&
      message('SETUP_CONFIG_SHARED', { clients: sharing.map(({ title }) => title) }),
    givers.length > 0 && message('SETUP_FEWER_VARIABLES', { clients: givers }),
    ...sharing
      .filter(other => !moves.some(({ client }) => client === other))
      .flatMap(other => [
        names.length > 0 &&
          message('SETUP_VARIABLES_NOT_PASSED', {
            client: other.title,
            names,
            rerun: setupCommand(other.name),
          }),
        newServers.length > 0 && reachNote(other, newServers, context),
      ]),
  ]
  const [first, second, ...more] = stringsOf(settings.hidden)
  const change: Line[] = before
    ? [['edit', 'only you will be able to read it']]
    : [
        ['create', 'only you will be able to read it'],
        [
          'hide',
          `from programs: ${first}, ${second} and ${more.length} more usual places for keys and tokens`,
        ],
      ]
  const lines = [...(isSame(before, after) ? [] : change), ...asNotes(texts)]
  return lines.length > 0 ? [{ heading: `Oda's config: ${path}`, lines }] : []
}

export function lastSection({ backups }: SetupRecord): Section {
  const script = ownScript()
  const lines: Line[] = PACKAGE_CACHE.test(script) ? [['note', message('SETUP_FROM_CACHE', { script })]] : []
  return { heading: `Backups: ${backups}`, lines: [['undo', `with: ${setupCommand('--undo')}`], ...lines] }
}
