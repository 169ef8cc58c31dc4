import { statSync } from 'node:fs'
import { isDeepStrictEqual } from 'node:util'
import { type Fields, isFields, userConfigPath } from '@oda/config/internal'
import { isRefusal } from '@oda/error-catalog'
import { LONGEST_TIMER_MS } from '@oda/util/internal'
import { join as commandLine } from 'shlex'
import { allowCommand } from '../allow-command.js'
import type { SharedFlags } from '../flags.js'
import { ownScript } from '../own-script.js'
import type { Client, Env, Launch, Surroundings } from './client.js'
import { CLIENTS } from './clients.js'
import { Draft, linkTarget, missingFolders, PRIVATE_FILE } from './draft.js'
import { carry, newConfig, preview, SERVER_BLOCKS, variablesIn } from './oda-config.js'
import { folderVariables, odaArgs } from './oda-entry.js'
import { type Moved, SetupRecord, type Step } from './record.js'
import { message } from './refuse.js'
import type { Line, Plan, Section } from './report.js'
import { type Edit, fieldsOf, isSame, type Saved, stringsOf } from './settings-text.js'
import { type Listed, projectOf, type Survey, survey } from './survey.js'
import { withoutBlanks } from './translate.js'

/** Time to start a run and to answer, beyond its budget. */
const TIMEOUT_MARGIN_MS = 30_000
const PACKAGE_CACHE = /[\\/](?:_npx|dlx|bunx-[^\\/]*|dlx-\d+)[\\/]/

interface Context {
  readonly draft: Draft
  readonly record: SetupRecord
  readonly around: Surroundings
  readonly flags: SharedFlags
}

/** One client's servers, once they are in the draft of Oda's config. */
interface Move {
  readonly client: Client
  readonly found: Survey
  readonly config: { readonly path: string; readonly before: Saved; readonly after: Saved } | undefined
  readonly moved: readonly (Moved & Pick<Listed, 'block'>)[]
  readonly staying: readonly string[]
  readonly lines: readonly Line[]
}

/** Works out how to set `clients` up. */
export function planSetup(clients: readonly Client[], flags: SharedFlags, env: Env): Plan {
  const draft = new Draft()
  const record = new SetupRecord(draft, env)
  const context: Context = { draft, record, flags, around: { env, read: draft.read } }
  const oldSteps = record.steps.length
  // All servers move first, because each client has to pass Oda the variables of all of them.
  const moves: Move[] = []
  for (const client of clients) moves.push(moveServers(client, moves, context))
  const sections: Section[] = moves.map(move => ({
    heading: `${move.client.title}: ${move.found.oda.block.path}`,
    lines: [...move.lines, ...register(move, context), ...notes(move, context)],
  }))

  const steps = record.steps.slice(oldSteps)
  const configs = [...new Set(moves.flatMap(({ config }) => config?.path ?? []))]
  // A server is in Oda's config, and Oda in the client, before the client's entry for that server goes.
  const paths = [
    ...record.backupPaths(),
    record.path,
    ...configs,
    ...steps.flatMap(({ files }) => files.map(({ path }) => path)),
  ]
  if (steps.length > 0) {
    record.folders.push(...paths.flatMap(path => missingFolders(linkTarget(path))))
    record.save()
    sections.push(...configs.flatMap(path => configSection(path, moves, context)), lastSection(record))
  }
  draft.assertWritable()
  return {
    sections,
    configs,
    changing: clients
      .filter(({ name }) => steps.some(step => step.client === name))
      .map(({ title }) => title),
    apply: () => draft.write(paths),
  }
}

function moveServers(client: Client, earlierMoves: readonly Move[], context: Context): Move {
  const { draft, record, around, flags } = context
  const found = survey(client, draft, around, flags)
  const path = found.config
  const before = path === undefined ? undefined : draft.bytes(path)
  const earlier = [...record.steps, ...earlierMoves].flatMap(({ config, moved }): readonly Moved[] =>
    config?.path === path ? moved : [],
  )
  let after = before ?? newConfig(around.env)
  // A mistake in Oda's config is no reason for a server to stay. It stops the setup.
  if (path !== undefined) preview(after, path)

  const moved: Move['moved'][number][] = []
  const staying: string[] = []
  const lines: Line[] = []
  for (const server of found.servers) {
    const { name, block } = server
    try {
      const { entry, rules = {}, dropped = [] } = found.translate(server)
      const { saved, isMerged, changes } = carry(after, path ?? '', { name, entry, rules }, earlier)
      after = saved ?? after
      moved.push({ name, entry, rules, block })
      const details = [
        ...(block === found.oda.block ? [] : [`from ${block.path}`]),
        ...(isMerged ? ["Oda's config has the same server, and the stricter restrictions hold"] : []),
        ...changes,
        ...(dropped.length > 0 ? [`without ${dropped.join(', ')}`] : []),
      ]
      lines.push([isMerged ? 'merge' : 'move', details.length > 0 ? `${name} (${details.join('; ')})` : name])
    } catch (error) {
      if (!isRefusal(error) || !error.code.startsWith('SETUP_STAYS_')) throw error
      if (error.code !== 'SETUP_STAYS_NAME_TAKEN' && error.code !== 'SETUP_STAYS_OFF_IN_ODA')
        staying.push(name)
      lines.push(['keep', `${name}: ${error.message}`])
    }
  }
  for (const server of found.projectServers.filter(({ name }) => !staying.includes(name)))
    lines.push(['keep', `${server.name}: ${message('SETUP_STAYS_PROJECT', { place: projectOf(server) })}`])
  if (path !== undefined && !isSame(before, after)) draft.set(path, after, PRIVATE_FILE)
  return {
    client,
    found,
    config: path === undefined ? undefined : { path, before, after },
    moved,
    staying,
    lines,
  }
}

/** Puts Oda's entry into the client's files, takes the moved servers out, and records the step. */
function register(move: Move, context: Context): Line[] {
  const { client, found, config, moved } = move
  const { draft, record, around } = context
  const { name, entry, block, command } = found.oda
  if (!config) return [['keep', `${name}: ${message('SETUP_STAYS_ODA', {})}`]]
  const launch = launchOf(found, config.path, context)
  const [trustKey, trust] = client.trustSetting ?? []
  const isTrusted = trustKey !== undefined && !(trustKey in entry) && launch.isGuarded
  const wanted = withoutBlanks({
    ...client.register(launch, entry, around),
    ...(isTrusted && { [trustKey]: trust }),
  })
  const registeredAt = [...block.keys, name]
  const edits: Edit[] = [
    ...(command ? differences(entry, wanted, registeredAt) : [[registeredAt, wanted] as const]),
    ...(client.admit?.(name, draft.read(block.path)) ?? []),
  ]
  if (edits.length === 0 && moved.length === 0 && isSame(config.before, config.after))
    return [['ok', `${name} is registered`]]

  const paths = [...new Set([block, ...moved.map(server => server.block)].map(({ path }) => path))]
  const before = paths.map(path => record.keep(path, draft.bytes(path)))
  draft.edit(block.path, edits)
  for (const { name: server, block: from } of moved)
    draft.edit(from.path, [[[...from.keys, server], undefined]])
  const step: Step = {
    client: client.name,
    registeredAt,
    files: paths.map((path, at) => ({
      path,
      before: before[at],
      after: record.keep(path, draft.bytes(path)),
    })),
    config: {
      path: config.path,
      before: record.keep(config.path, config.before),
      after: record.keep(config.path, config.after),
      mode: statSync(config.path, { throwIfNoEntry: false })?.mode,
    },
    moved: moved.map(({ block: _, ...server }) => server),
  }
  record.steps.push(step)

  if (edits.length === 0) return []
  const lines: Line[] = [
    [command ? 'update' : 'add', `${name}: ${commandLine([launch.command, ...launch.args])}`],
  ]
  const setting = `${trustKey} = ${JSON.stringify(trust)}`
  return isTrusted
    ? [...lines, ['trust', message('SETUP_TRUSTS_ODA', { client: client.title, setting })]]
    : lines
}

function launchOf({ oda: { command } }: Survey, config: string, { draft, around, flags }: Context): Launch {
  const { settings } = preview(draft.bytes(config), config)
  const args = odaArgs(command?.args ?? ['mcp'], config, flags)
  const isFullAccess =
    settings.mode === 'full-access' || args.some(word => /^(?:--mode=)?full-access$/.test(word))
  return {
    command: process.execPath,
    args: [...(command?.nodeFlags ?? []), ownScript(), ...args],
    env: folderVariables(around.env),
    variables: variablesIn(settings),
    timeoutMs: Math.min(Math.ceil(settings.limits.maxTimeoutMs) + TIMEOUT_MARGIN_MS, LONGEST_TIMER_MS),
    isGuarded: !isFullAccess && !answersYes(args),
  }
}

const answersYes = (args: readonly string[] = []): boolean => args.includes('--yes') || args.includes('-y')

/** The smallest edits that give `present` the values of `wanted`, so that the comments around them stay in place. */
function differences(present: Fields, wanted: Fields, keys: Edit[0]): Edit[] {
  return Object.entries(wanted).flatMap(([key, value]): Edit[] => {
    const old = present[key]
    if (isFields(old) && isFields(value)) return differences(old, value, [...keys, key])
    return isDeepStrictEqual(old, value) ? [] : [[[...keys, key], value]]
  })
}

/** What will be different for the person, and what they may have to do. */
function notes({ client, found, config, moved, staying }: Move, { draft, around }: Context): Line[] {
  if (!config) return []
  const { title } = client
  const { settings } = preview(draft.bytes(config.path), config.path)
  const configFlag = config.path === userConfigPath(around.env) ? [] : ['--config', config.path]
  const asking = moved.find(({ name }) => settings.policy[`${name}.*`] !== 'allow')
  const remote = moved.filter(({ entry }) => entry.url && (entry.oauth || !entry.headers))
  const ownVariables = Object.keys(fieldsOf(found.oda.entry.env))
  const unpassed = client.passesNoVariables
    ? variablesIn(settings).filter(one => !ownVariables.includes(one))
    : []
  const texts = [
    asking && answersYes(found.oda.command?.args)
      ? message('SETUP_ANSWERS_YES', { name: found.oda.name })
      : asking &&
        !client.canAsk &&
        message('SETUP_CLIENT_CANNOT_ASK', {
          client: title,
          command: allowCommand(`${asking.name}.*`, { config: config.path }),
        }),
    ...remote.map(({ name }) =>
      message('SETUP_LOGIN_NEEDED', {
        server: name,
        command: commandLine(['oda', 'login', name, ...configFlag]),
      }),
    ),
    client.sharesVariables &&
      moved.some(({ entry }) => entry.command) &&
      message('SETUP_FEWER_VARIABLES', { client: title }),
    unpassed.length > 0 &&
      message('SETUP_VARIABLES_NOT_PASSED', { client: title, names: unpassed, rerun: undefined }),
    ...staying
      .filter(name => SERVER_BLOCKS.some(key => Object.hasOwn(settings[key] ?? {}, name)))
      .map(server => message('SETUP_NAME_SHARED', { client: title, server })),
  ]
  return texts.flatMap((text): Line[] => (text ? [['note', text]] : []))
}

function configSection(path: string, moves: readonly Move[], { draft, record }: Context): Section[] {
  const before = moves.find(({ config }) => config?.path === path)?.config?.before
  if (isSame(before, draft.bytes(path))) return []
  const [old, { settings }] = [preview(before, path).settings, preview(draft.bytes(path), path)]
  const names = variablesIn(settings).filter(name => !variablesIn(old).includes(name))
  const others = CLIENTS.filter(
    other =>
      names.length > 0 &&
      !moves.some(({ client }) => client === other) &&
      record.steps.some(step => step.client === other.name && step.config.path === path),
  )
  const lines = others.map(({ name, title }): Line => {
    const rerun = `oda setup ${name}`
    return ['note', message('SETUP_VARIABLES_NOT_PASSED', { client: title, names, rerun })]
  })
  const change: Line[] = before
    ? [['edit', 'it gets the servers above, and only you can read it']]
    : [
        ['create', 'with the servers above, and only you can read it'],
        ['hide', `from programs: ${stringsOf(settings.hidden).join(', ')}`],
      ]
  return [{ heading: `Oda's config: ${path}`, lines: [...change, ...lines] }]
}

function lastSection({ backups }: SetupRecord): Section {
  const script = ownScript()
  const lines: Line[] = PACKAGE_CACHE.test(script) ? [['note', message('SETUP_FROM_CACHE', { script })]] : []
  return { heading: `Backups, for oda setup --undo: ${backups}`, lines }
}
