import { readFileSync } from 'node:fs'
import { basename, dirname } from 'node:path'
import { messageOf } from '@oda/error-catalog'
import { decodeText } from '@oda/util/internal'
import { isWrittenAsLine, splitCommand, type Word } from './command-line.js'
import type { StdioServerConfig } from './config.js'
import { parseEnvFile } from './env-file.js'
import { isNotUnicode } from './saved-text.js'
import type { ServerEntry } from './schema.js'
import { isProgram, isScriptName, locate, pathWith } from './server-place.js'
import type { Keys } from './settings.js'
import { withShellPaths } from './shell-paths.js'
import type { ValueReader } from './value-reader.js'
import { expand } from './variables.js'

/** Programs that hand their arguments to a shell elsewhere, which has a home folder of its own. */
const REMOTE_SHELL = /^(?:ssh|autossh|wsl)(?:\.exe)?$/
/** Programs whose arguments name the files of another computer or of a container. */
const RUNS_ELSEWHERE = /^(?:ssh|autossh|wsl|docker|podman|kubectl)(?:\.exe)?$/
const SCRIPT_FLAG = /^(?:-[eilux]*c|\/c)$/

/** Reads a stdio server's command line, variables and folder, as people type them. */
export function readStdio(
  entry: ServerEntry,
  command: NonNullable<ServerEntry['command']>,
  keys: Keys,
  reader: ValueReader,
): StdioServerConfig {
  const { env: own, workspace, file } = reader.reading
  const cwd = entry.cwd === undefined ? undefined : reader.path(entry.cwd, [...keys, 'cwd'])
  const saved = entry.envFile === undefined ? {} : readEnvFile(entry.envFile, [...keys, 'envFile'], reader)
  const env = { ...saved, ...reader.namedTexts(entry.env ?? {}, [...keys, 'env'], { hasPaths: true }) }
  const path = (): string => env.PATH || own.PATH || process.env.PATH || '/usr/bin:/bin'

  const at = [...keys, 'command']
  const folders = [cwd ?? '.', dirname(file.path), workspace]
  const words = [
    ...(typeof command === 'string'
      ? wordsOf(command, at, reader, name => isProgram(name, folders, path()))
      : command.map((written, index) => ({ written, keys: [...at, index] }))),
    ...(entry.args ?? []).map((written, index) => ({ written, keys: [...keys, 'args', index] })),
  ]
  // As in `DEBUG=1 node server.js`.
  for (let first = words[0]; first && words.length > 1; first = words[0]) {
    const [, name, value = ''] = /^([A-Za-z_]\w*)=(.*)$/s.exec(String(first.written)) ?? []
    if (!name) break
    Object.assign(env, reader.namedTexts({ [name]: value }, at, { hasPaths: true }))
    words.shift()
  }

  const texts = readWords(words, reader)
  const [program = '', ...args] = texts.map((text, index) => {
    const isFile =
      index === 0 ? text.includes('/') : isScriptName(text) && !RUNS_ELSEWHERE.test(basename(texts[0] ?? ''))
    return isFile ? locate(text, cwd ?? '.', words[index]?.keys ?? at, reader) : text
  })
  // npx and most servers start with `#!/usr/bin/env node`.
  const fullerPath = pathWith(env.PATH ? [program] : [program, 'node'], path(), own)
  if (fullerPath !== path()) env.PATH = fullerPath
  return { command: program, args, env, cwd }
}

/** A `command` is one program if a file has that name, spaces and all. Otherwise it may have its arguments in it. */
function wordsOf(
  command: string,
  keys: Keys,
  reader: ValueReader,
  exists: (name: string) => boolean,
): Word[] {
  const { reading } = reader
  const filledIn = (text: string): string => expand(withShellPaths(text, reading.env), reading).text
  const whole = [{ written: command, keys }]
  const line = filledIn(command)
  const isVariable = /^\$\{[^}]*\}$/.test(command)
  if (!isWrittenAsLine(isVariable ? line : command)) return whole
  // `node /srv/a.js` is also a relative path, and a program could make that file in the workspace.
  const [head = ''] = line.split(/\s/)
  const startsWithProgram =
    line.includes('/') && !head.includes('/') && (/^(?:\w+=|["'])/.test(head) || exists(head))
  if (!startsWithProgram && exists(line)) return whole
  const written = isVariable ? reader.text(command, keys, { hasPaths: true }) : command
  const words = splitCommand(written, keys, reader)
  const first = filledIn(String(words[0]?.written ?? ''))
  const isCutPath =
    first.includes('/') && !first.includes('=') && line.startsWith(`${first} `) && !exists(first)
  if (isCutPath) reading.warnings.at(keys, 'CONFIG_COMMAND_NOT_FOUND', { first })
  return isCutPath || words.length === 0 ? whole : words
}

function readWords(words: readonly Word[], reader: ValueReader): string[] {
  const nameOf = (word: Word): string => basename(String(word.written))
  const shell = words.findIndex(word => /^(?:(?:ba|da|a|k|z|fi)?sh|cmd(?:\.exe)?)$/.test(nameOf(word)))
  const isRemote = words.slice(0, 1).some(word => REMOTE_SHELL.test(nameOf(word)))
  const texts = words.map(({ written, keys }, index) => {
    const isScript = SCRIPT_FLAG.test(String(words[index - 1]?.written))
    // To other programs than a shell, `-c` often names a config file.
    const isForShell = (isScript && shell !== -1) || (isRemote && index > 0)
    return reader.text(written, keys, { isScript: isScript || isForShell, hasPaths: !isForShell })
  })
  for (const [index, { keys }] of words.entries()) {
    for (const [name, value] of namedValuesAt(texts[index] ?? '', texts[index + 1]))
      reader.noteNamed(name, value, keys)
  }
  return texts
}

/** The value of a flag, as in `--token abc`, and the variable or header inside it, as in `-e TOKEN=abc` or `-H "Key: abc"`. */
function namedValuesAt(word: string, next: string | undefined): [name: string, value: string][] {
  const [, flag, value = next] = /^(--?[\w-]+)(?:=(.*))?$/s.exec(word) ?? []
  if (!flag || !value || value.startsWith('-')) return []
  const inside = /^(?:-H|--headers?)$/.test(flag) ? /^([\w-]+) *[:=] *(.+)$/s : /^(\w+)=(.+)$/s
  const [, name, given] = inside.exec(value) ?? []
  return name && given
    ? [
        [flag, value],
        [name, given],
      ]
    : [[flag, value]]
}

function readEnvFile(written: string, keys: Keys, reader: ValueReader): Record<string, string> {
  const { warnings } = reader.reading
  const path = reader.path(written, keys)
  let bytes: Buffer
  try {
    bytes = readFileSync(path)
  } catch (error) {
    reader.fail(keys, 'SAVED_FILE_UNREADABLE', { path, problem: messageOf(error) })
    return {}
  }
  if (isNotUnicode(bytes)) warnings.in(path, 'CONFIG_NOT_UNICODE', {})
  const env = parseEnvFile(decodeText(bytes), (line, slip) =>
    warnings.in(`${path}:${line}`, 'CONFIG_ENV_LINE', { slip }),
  )
  for (const [name, value] of Object.entries(env)) reader.noteNamed(name, value, keys)
  return env
}
