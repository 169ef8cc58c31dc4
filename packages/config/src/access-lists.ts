import { existsSync } from 'node:fs'
import { isAbsolute } from 'node:path'
import { hostAdvice, parseCommandVariable, parseHostRule } from '@oda/util/internal'
import { valueAt } from './keys.js'
import type { Keys } from './settings.js'
import { type Reading, ValueReader } from './value-reader.js'

type ListKey = 'hidden' | 'readOnly' | 'writable' | 'readable' | 'allowHosts' | 'commandEnv'
type ReadEntry = (written: unknown, keys: Keys, reading: Reading) => string | undefined

/** The lists that narrow or widen the access mode. An entry that cannot be read gets a warning, and the others still hold. */
export function readAccessLists(reading: Reading): Record<ListKey, string[]> {
  function list(key: ListKey, read: ReadEntry): string[] {
    const written = valueAt(reading.file.value, [key]) ?? []
    const entries = Array.isArray(written)
      ? written.map((one, index) => read(one, [key, index], reading))
      : [read(written, [key], reading)]
    return entries.filter(entry => entry !== undefined)
  }
  return {
    hidden: list('hidden', readPath),
    readOnly: list('readOnly', readPath),
    writable: list('writable', readPath),
    readable: list('readable', readPath),
    allowHosts: list('allowHosts', readHost),
    commandEnv: list('commandEnv', readVariable),
  }
}

function readPath(written: unknown, keys: Keys, reading: Reading): string | undefined {
  const { warnings } = reading
  const guards = keys[0] === 'hidden' || keys[0] === 'readOnly'
  if (typeof written !== 'string' || written === '' || written.includes('\0')) {
    warnings.at(keys, guards ? 'CONFIG_PATH_INVALID' : 'WRITABLE_INVALID', {})
    return undefined
  }
  const reader = new ValueReader(reading)
  const text = reader.text(written, keys, { hasPaths: true })
  for (const problem of reader.problems)
    warnings.in(problem, guards ? 'CONFIG_PATH_UNGUARDED' : 'CONFIG_ENTRY_LEFT_OUT', {})
  if (reader.problems.length > 0 || text === '') return undefined
  const path = reader.path(written, keys)
  const isPattern = /[*?]|\{.*,.*\}/.test(text)
  const isRelative = !isAbsolute(text) && !/^~(?:\/|$)/.test(text)
  if ((isPattern || isRelative) && !existsSync(path))
    warnings.at(keys, 'CONFIG_PATH_MISSING', { path, isPattern })
  return path
}

function readHost(written: unknown, keys: Keys, reading: Reading): string | undefined {
  const text = typeof written === 'string' ? filledIn(written, keys, reading) : ''
  if (text === undefined || parseHostRule(text)) return text
  reading.warnings.at(keys, 'HOST_RULE_INVALID', hostAdvice(text))
  return undefined
}

function readVariable(written: unknown, keys: Keys, reading: Reading): string | undefined {
  const variable = typeof written === 'string' ? parseCommandVariable(written) : undefined
  if (!variable) {
    reading.warnings.at(keys, 'COMMAND_VARIABLE_INVALID', {})
    return undefined
  }
  const { name } = variable
  const value =
    variable.value === undefined ? reading.env[name] : filledIn(variable.value, keys, reading, true)
  if (typeof value === 'string') new ValueReader(reading).noteNamed(name, value, keys)
  if (variable.value === undefined) return name
  return value === undefined ? undefined : `${name}=${value}`
}

/** `written` with its variables filled in, unless one is not set. */
function filledIn(written: string, keys: Keys, reading: Reading, hasPaths = false): string | undefined {
  const reader = new ValueReader(reading)
  const text = reader.text(written, keys, { hasPaths })
  for (const problem of reader.problems) reading.warnings.in(problem, 'CONFIG_ENTRY_LEFT_OUT', {})
  return reader.problems.length > 0 ? undefined : text
}
