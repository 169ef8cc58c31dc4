import { resolve } from 'node:path'
import { type Fields, isComment, isFields, userConfigPath, valueAt } from '@oda/config/internal'
import type { SharedFlags } from '../flags.js'
import type { Block, Client, Surroundings, Translation } from './client.js'
import { type Draft, linkTarget } from './draft.js'
import { configIn, fixedPath, type OdaCommand, odaCommandIn } from './oda-entry.js'
import { refusal } from './refuse.js'
import { fieldsOf, stringsOf } from './settings-text.js'
import { isOff, optionalVariable, usesWorkspace } from './translate.js'

/** A server's entry in one of a client's files. */
export interface Listed {
  readonly name: string
  readonly entry: Fields
  readonly block: Block
}

/** What a client has today. */
export interface Survey {
  /** Oda's entry. It is empty if it has to be made. */
  readonly oda: Listed & { readonly command: OdaCommand | undefined }
  /** The config that Oda is started with. Undefined if setup cannot tell it, or cannot use it. */
  readonly config: string | undefined
  /** The user's other servers. */
  readonly servers: readonly Listed[]
  readonly projectServers: readonly Listed[]
  /** Throws a refusal with the reason if the server has to stay in the client. */
  translate(server: Listed): Translation
}

export function survey(client: Client, draft: Draft, around: Surroundings, flags: SharedFlags): Survey {
  const placeOf = ({ path, keys }: Block): string => JSON.stringify([linkTarget(path), ...keys])
  const all = client.blocks(around.env)
  const places = all.map(placeOf)
  const blocks = all.filter((block, at) => places.indexOf(placeOf(block)) === at)
  const listed = blocks.flatMap(block => serversIn(block, checkedSettings(block, around)))
  // In the home folder, the project's file is the user's own.
  const ofProjects = new Map(client.projectBlocks?.(around).map(block => [placeOf(block), block]))
  const projectServers = [...ofProjects].flatMap(([place, block]) =>
    places.includes(place) ? [] : serversIn(block, around.consult(block.path)),
  )

  const starters = listed.filter(({ entry }) => odaCommandIn(entry))
  const found = starters.find(({ entry }) => !isOff(entry)) ?? starters[0]
  const own = found ?? {
    name: freeName(listed),
    entry: {},
    block: blocks.find(({ path, isOutdated }) => !isOutdated && draft.bytes(path)) ?? all[0],
  }
  const command = odaCommandIn(own.entry)
  const named = configOf(own, command, around, flags)
  const isOwnFile = named !== undefined && blocks.some(({ path }) => linkTarget(path) === linkTarget(named))
  const isForbidden = isOff(own.entry) || client.forbids?.(own.name, around)
  const cause = isOwnFile ? 'own-file' : named === undefined ? 'unknown-config' : isForbidden && 'off'
  const hasOwnWorkspace =
    flags.workspace !== undefined ||
    command?.args.some(
      (word, at, args) => /^--workspace(?:=|$)/.test(word) && !usesWorkspace([word, args[at + 1]]),
    )

  function translate({ name, entry }: Listed): Translation {
    if (odaCommandIn(entry)) throw refusal('SETUP_STAYS_ODA', {})
    if (name === 'oda') throw refusal('SETUP_STAYS_NAMED_ODA', {})
    if (isOff(entry)) throw refusal('SETUP_STAYS_OFF', {})
    if (listed.filter(other => other.name === name).length > 1) throw refusal('SETUP_STAYS_TWICE', {})
    const rival = projectServers.find(other => other.name === name)
    if (rival) throw refusal('SETUP_STAYS_PROJECT', { place: projectOf(rival) })
    const translation = client.translate(name, entry, around)
    // With a workspace of its own, Oda would fill in that folder, and not the one that is open in the editor.
    if (hasOwnWorkspace && usesWorkspace(entry))
      throw refusal('SETUP_STAYS_VARIABLE', { reference: '${workspaceFolder}' })
    if (cause) throw refusal('SETUP_STAYS_ODA_UNUSABLE', { name: own.name, cause })
    if (!client.canAsk && translation.rules?.['*'] === 'ask') throw refusal('SETUP_STAYS_ASKED_ABOUT', {})
    return client.sharesVariables
      ? { ...translation, entry: withContainerVariables(translation.entry) }
      : translation
  }

  return {
    oda: { ...own, command },
    config: isOwnFile ? undefined : named,
    servers: listed.filter(server => server !== found),
    projectServers,
    translate,
  }
}

/** The project's own file, or its key in the user's file. */
export function projectOf({ block: { path, keys } }: Listed): string {
  return keys[0] === 'projects' ? String(keys[1]) : path
}

function checkedSettings({ path, keys }: Block, { read }: Surroundings): Fields {
  const levels = keys.map((_, depth) => valueAt(read(path), keys.slice(0, depth + 1)) ?? {})
  if (!levels.every(isFields)) throw refusal('SETUP_BLOCK_INVALID', { path, key: keys.join('.') })
  return read(path)
}

function serversIn(block: Block, settings: Fields): Listed[] {
  return Object.entries(fieldsOf(valueAt(settings, block.keys)))
    .filter(([name, entry]) => isFields(entry) || !isComment(name))
    .map(([name, entry]) => ({ name, entry: fieldsOf(entry), block }))
}

function freeName(listed: readonly Listed[], number = 1): string {
  const name = number === 1 ? 'oda' : `oda-${number}`
  return listed.some(server => server.name === name) ? freeName(listed, number + 1) : name
}

function configOf(
  { block, entry }: Listed,
  command: OdaCommand | undefined,
  { env }: Surroundings,
  flags: SharedFlags,
): string | undefined {
  if (command?.isWrapped) return undefined
  const given = flags.config === undefined ? undefined : resolve(flags.config)
  const [folder] = stringsOf(fieldsOf(entry.env ?? entry.environment).XDG_CONFIG_HOME)
  const written = configIn(command?.args ?? []) ?? (folder ? `${folder}/oda/config.json` : undefined)
  if (written === undefined) return given ?? userConfigPath(env)
  const config = fixedPath(written, env)
  if (given && (!config || linkTarget(given) !== linkTarget(config)))
    throw refusal('SETUP_OTHER_CONFIG', { path: block.path, config: written })
  return config
}

/** `docker run -e NAME` takes the value from its own variables, and Oda gives a server only those in its `env`. */
function withContainerVariables(entry: Fields): Fields {
  const args = stringsOf(entry.args)
  const names = args.filter(
    (word, at) => /^(?:-e|--env)$/.test(args[at - 1] ?? '') && /^[A-Z_][A-Z\d_]*$/.test(word),
  )
  if (names.length === 0) return entry
  const passed = Object.fromEntries(names.map(name => [name, optionalVariable(name)]))
  return { ...entry, env: { ...passed, ...fieldsOf(entry.env) } }
}
