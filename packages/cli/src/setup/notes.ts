import { type Fields, looksSecret, userConfigPath } from '@oda/config/internal'
import { join as commandLine } from 'shlex'
import { odaCommand } from '../oda-command.js'
import { ownScript } from '../own-script.js'
import { CLIENTS } from './clients.js'
import { preview, SERVER_BLOCKS, variablesIn } from './oda-config.js'
import { answersYes } from './oda-entry.js'
import { SetupRecord } from './record.js'
import { message } from './refuse.js'
import type { Line, Section } from './report.js'
import { fieldsOf, isSame, stringsOf } from './settings-text.js'
import { usesWorkspace } from './translate.js'
import type { Context, Move } from './move-servers.js'

const PACKAGE_CACHE = /[\\/](?:_npx|dlx|bunx-[^\\/]*|dlx-\d+)[\\/]/

/** What will be different for the person, and what they may have to do. */
export function notes({ client, found, config, moved, staying }: Move, { draft, around }: Context): Line[] {
  if (!config) return []
  const { title } = client
  const { settings } = preview(draft.bytes(config.path), config.path)
  const configFlag = config.path === userConfigPath(around.env) ? [] : ['--config', config.path]
  const asking = moved.find(({ name }) => settings.policy[`${name}.*`] !== 'allow')
  const hasKey = (entry: Fields): boolean =>
    Object.keys(fieldsOf(entry.headers)).some(name => looksSecret(name, ''))
  const remote = moved.filter(({ entry }) => entry.url && (entry.oauth || !hasKey(entry)))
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
          command: odaCommand(['allow', `${asking.name}.*`], { config: config.path }),
        }),
    ...remote.map(({ name }) =>
      message('SETUP_LOGIN_NEEDED', {
        server: name,
        command: commandLine(['oda', 'login', name, ...configFlag]),
      }),
    ),
    ...moved
      .filter(({ entry }) => usesWorkspace(entry))
      .map(({ name }) => message('SETUP_USES_WORKSPACE', { server: name })),
    client.sharesVariables &&
      moved.some(({ entry }) => entry.command) &&
      message('SETUP_FEWER_VARIABLES', { client: title }),
    client.hasOwnSwitches && moved.length > 0 && message('SETUP_SWITCHES_UNSEEN', { client: title }),
    unpassed.length > 0 &&
      message('SETUP_VARIABLES_NOT_PASSED', { client: title, names: unpassed, rerun: undefined }),
    ...staying
      .filter(name => SERVER_BLOCKS.some(key => Object.hasOwn(settings[key] ?? {}, name)))
      .map(server => message('SETUP_NAME_SHARED', { client: title, server })),
  ]
  return texts.flatMap((text): Line[] => (text ? [['note', text]] : []))
}

export function configSection(path: string, moves: readonly Move[], { draft, record }: Context): Section[] {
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
  return [{ heading: `Oda's config: ${path}`, lines: [...change, ...lines] }]
}

export function lastSection({ backups }: SetupRecord): Section {
  const script = ownScript()
  const lines: Line[] = PACKAGE_CACHE.test(script) ? [['note', message('SETUP_FROM_CACHE', { script })]] : []
  return { heading: `Backups, for oda setup --undo: ${backups}`, lines }
}
