import { statSync } from 'node:fs'
import { isDeepStrictEqual } from 'node:util'
import { type Fields, isFields } from '@oda/config/internal'
import { LONGEST_TIMER_MS } from '@oda/util/internal'
import { join as commandLine } from 'shlex'
import { ownScript } from '../own-script.js'
import type { Launch } from './client.js'
import { preview, variablesIn } from './oda-config.js'
import { answersYes, folderVariables, odaArgs } from './oda-entry.js'
import type { Step } from './record.js'
import { message } from './refuse.js'
import type { Line } from './report.js'
import { type Edit, isSame } from './settings-text.js'
import type { Survey } from './survey.js'
import { withoutBlanks } from './translate.js'
import type { Context, Move } from './move-servers.js'

/** Time to start a run and to answer, beyond its budget. */
const TIMEOUT_MARGIN_MS = 30_000

/** Puts Oda's entry into the client's files, takes the moved servers out, and records the step. */
export function register(move: Move, context: Context): Line[] {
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
    moved: moved.map(server => ({ name: server.name, entry: server.entry, rules: server.rules })),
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

/** The smallest edits that give `present` the values of `wanted`, so that the comments around them stay in place. */
function differences(present: Fields, wanted: Fields, keys: Edit[0]): Edit[] {
  return Object.entries(wanted).flatMap(([key, value]): Edit[] => {
    const old = present[key]
    if (isFields(old) && isFields(value)) return differences(old, value, [...keys, key])
    return isDeepStrictEqual(old, value) ? [] : [[[...keys, key], value]]
  })
}
