import { isAbsolute, resolve } from 'node:path'
import { expand, type Fields } from '@oda/config/internal'
import { networkVariables } from '@oda/services/internal'
import { withHomeFolder } from '@oda/util/internal'
import type { SharedFlags } from '../flags.js'
import type { Env, Launch } from './client.js'
import { fieldsOf, stringsOf } from './settings-text.js'

const ODA = /(?:^|[\\/])oda(?:\.js|\.cmd|\.exe)?$|^(?:@oda\/cli|oda)@|^@oda\/cli$/i
/** Programs that do nothing but find Oda and start it. */
const RUNNER = /(?:^|[\\/])(?:node(?:js)?|npx|npm|pnpm|pnpx|yarn|bunx?|cmd)(?:\.exe|\.cmd)?$/i

/** Where Oda keeps its logins and state. A client has to start it with the same folders as a terminal does. */
const FOLDER_VARIABLES = ['XDG_CONFIG_HOME', 'XDG_STATE_HOME']

/** What a client's entry for Oda says. */
export interface OdaCommand {
  /** Node's own flags. */
  readonly nodeFlags: readonly string[]
  /** What follows the command's name, `mcp` included. */
  readonly args: readonly string[]
  /** Started through a shell, a container or the like, which setup cannot see through. */
  readonly isWrapped: boolean
}

/** Undefined unless `entry` starts `oda mcp`. */
export function odaCommandIn(entry: Fields): OdaCommand | undefined {
  const words = [...stringsOf(entry.command), ...stringsOf(entry.args)]
  const startOf = (list: readonly string[]): number =>
    list.findLastIndex(
      (word, at) =>
        ODA.test(word) &&
        /^(?:mcp$|-)/.test(list[at + 1] ?? '') &&
        list.includes('mcp', at) &&
        !/^--(?:config|workspace|package|directory)$/.test(list[at - 1] ?? ''),
    )
  const [first = ''] = words
  const at = startOf(words)
  if (at === 0 || (at > 0 && RUNNER.test(first))) {
    const nodeFlags = /node(?:js|\.exe)?$/i.test(first) ? words.slice(1, at) : []
    return { nodeFlags, args: words.slice(at + 1), isWrapped: false }
  }
  const pieces = words.flatMap(word => word.split(/[\s"';&]+/))
  const start = startOf(pieces)
  if (start === -1) return undefined
  const isOneLine = start === 0 && !/["'\\]/.test(first)
  return { nodeFlags: [], args: pieces.slice(start + 1), isWrapped: !isOneLine }
}

/** The config that `args` name, as written. */
export function configIn(args: readonly string[]): string | undefined {
  const at = args.findLastIndex(word => /^--config(?:=|$)/.test(word))
  return at === -1 ? undefined : args[at]?.slice('--config='.length) || args[at + 1]
}

/** Undefined if the path depends on where or how the client starts Oda. */
export function fixedPath(written: string, env: Env): string | undefined {
  const { text, references } = expand(written, { env, workspace: '' })
  const path = withHomeFolder(text)
  return isAbsolute(path) && references.every(({ value }) => value) ? resolve(path) : undefined
}

/** The person's own `args`, with the config and the flags that `oda setup` was given. */
export function odaArgs(args: readonly string[], config: string, flags: SharedFlags): string[] {
  const words = [...args]
  const values = {
    '--config': configIn(args) === undefined ? config : undefined,
    '--workspace': flags.workspace && resolve(flags.workspace),
    '--mode': flags.mode,
    '--backend': flags.backend,
  }
  for (const [flag, value] of Object.entries(values)) {
    if (!value) continue
    const at = words.lastIndexOf(flag)
    if (at === -1) words.push(flag, value)
    else words[at + 1] = value
  }
  if (flags.allowNetwork && !words.includes('--allow-network')) words.push('--allow-network')
  for (const folder of (flags.package ?? []).map(one => resolve(one)))
    if (!words.includes(folder)) words.push('--package', folder)
  return words
}

export function folderVariables(env: Env): Record<string, string> {
  return Object.fromEntries(
    FOLDER_VARIABLES.flatMap(name => (env[name] && isAbsolute(env[name]) ? [[name, env[name]]] : [])),
  )
}

/** The proxy and certificate variables that are set. */
export function networkVariablesIn(env: Env): string[] {
  return Object.keys(networkVariables(env))
}

/** The variables of Oda's entry: the launch's fixed ones, then `passed`. The person's own win. */
export function entryVariables(
  launch: Launch,
  own: unknown,
  passed: readonly string[] = [],
  spell: (name: string) => string | undefined = () => undefined,
): Fields {
  return { ...launch.env, ...Object.fromEntries(passed.map(name => [name, spell(name)])), ...fieldsOf(own) }
}

/** A timeout that the person made longer stays. */
export function atLeast(needed: number, written: unknown): number {
  return typeof written === 'number' ? Math.max(written, needed) : needed
}

export function answersYes(args: readonly string[] = []): boolean {
  return args.includes('--yes') || args.includes('-y')
}
