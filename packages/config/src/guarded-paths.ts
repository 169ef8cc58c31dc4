import { existsSync } from 'node:fs'
import { isAbsolute } from 'node:path'
import { valueAt } from './keys.js'
import type { Keys } from './settings.js'
import { type Reading, ValueReader } from './value-reader.js'

/** The paths under `hidden` or `readOnly`. One that cannot be read gets a warning, and the others still hold. */
export function readGuardedPaths(key: 'hidden' | 'readOnly', reading: Reading): string[] {
  const written = valueAt(reading.file.value, [key]) ?? []
  return Array.isArray(written)
    ? written.flatMap((one, index) => readPath(one, [key, index], reading))
    : readPath(written, [key], reading)
}

function readPath(written: unknown, keys: Keys, reading: Reading): string[] {
  const { warnings } = reading
  if (typeof written !== 'string' || written === '' || written.includes('\0')) {
    warnings.at(keys, 'CONFIG_PATH_INVALID', {})
    return []
  }
  const reader = new ValueReader(reading)
  const text = reader.text(written, keys, { hasPaths: true })
  for (const problem of reader.problems) warnings.in(problem, 'CONFIG_PATH_UNGUARDED', {})
  if (reader.problems.length > 0 || text === '') return []
  const path = reader.path(written, keys)
  const isPattern = /[*?]|\{.*,.*\}/.test(text)
  const isRelative = !isAbsolute(text) && !/^~(?:\/|$)/.test(text)
  if ((isPattern || isRelative) && !existsSync(path))
    warnings.at(keys, 'CONFIG_PATH_MISSING', { path, isPattern })
  return [path]
}
