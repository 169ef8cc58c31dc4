import { existsSync, realpathSync, statSync } from 'node:fs'
import { delimiter, dirname, join, resolve } from 'node:path'
import { homeFolder } from '@oda/util/internal'
import which from 'which'
import type { Keys } from './settings.js'
import type { ValueReader } from './value-reader.js'
import type { VariableSources } from './variables.js'

const SCRIPT = /^[^-].*\.(?:[cm]?[jt]s|py|sh|rb|php|jar|dll)$/

/** Where installers put programs. A desktop app starts Oda without the PATH that the person's shell builds. */
function usualFolders(env: VariableSources['env']): string[] {
  const inHome = ['.local/bin', '.cargo/bin', '.bun/bin', '.deno/bin', '.volta/bin', 'go/bin']
  return [
    dirname(process.execPath),
    ...inHome.map(folder => join(env.HOME || homeFolder(), folder)),
    '/opt/homebrew/bin',
    '/usr/local/bin',
    '/home/linuxbrew/.linuxbrew/bin',
  ]
}

function isIn(path: string, program: string): boolean {
  return which.sync(program, { path, nothrow: true }) !== null
}

/** `path` with a usual folder added for each of `programs` that it lacks and that is installed there. */
export function pathWith(programs: readonly string[], path: string, env: VariableSources['env']): string {
  const added = programs
    .filter(program => !program.includes('/') && !isIn(path, program))
    .flatMap(program => usualFolders(env).find(folder => isIn(folder, program)) ?? [])
  return [path, ...new Set(added)].join(delimiter)
}

/** Whether `command` names a file: from one of `folders` if it is a path, and otherwise on `path`. */
export function isProgram(command: string, folders: readonly string[], path: string): boolean {
  return command.includes('/')
    ? folders.some(folder => isFile(resolve(folder, command)))
    : isIn(path, command)
}

function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile()
}

/** Whether an argument names a script, and not a folder or a package. */
export function isScriptName(word: string): boolean {
  return SCRIPT.test(word)
}

/** A relative program or script counts from the folder `start`. If it is only beside the config, this gives that path. */
export function locate(file: string, start: string, keys: Keys, { reading }: ValueReader): string {
  const [used, other] = [resolve(start, file), resolve(dirname(reading.file.path), file)]
  if (!isFile(other)) return file
  if (!isFile(used)) return other
  if (realpathSync(used) !== realpathSync(other))
    reading.warnings.at(keys, 'CONFIG_FILE_AMBIGUOUS', { used, other })
  return file
}
