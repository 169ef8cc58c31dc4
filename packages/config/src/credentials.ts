import * as z from 'zod'
import { isFields, valueAt } from './keys.js'
import { type Reading, ValueReader } from './value-reader.js'

export const credentialNameSchema = z
  .string()
  .regex(
    /^[A-Za-z_]\w{0,127}$/,
    'expected a name like that of an environment variable, such as API_TOKEN, of at most 128 characters',
  )

/** An entry that cannot be read gets a warning, and the others still hold. */
export function readCredentials(reading: Reading): Record<string, string> {
  const { file, secrets, warnings } = reading
  const written = valueAt(file.value, ['credentials']) ?? {}
  if (!isFields(written)) {
    warnings.at(['credentials'], 'CREDENTIAL_INVALID', { problem: 'expected an object from names to values' })
    return {}
  }
  const read = Object.entries(written).flatMap(([name, given]): [string, string][] => {
    const keys = ['credentials', name]
    if (given === null || /^(?:\/\/|[#$])/.test(name)) return []
    const problem = credentialNameSchema.safeParse(name).error?.issues[0]?.message
    if (problem || (typeof given !== 'string' && typeof given !== 'number')) {
      warnings.at(keys, 'CREDENTIAL_INVALID', { problem: problem ?? 'expected text' })
      return []
    }
    const reader = new ValueReader(reading)
    const value = reader.text(given, keys)
    for (const unset of reader.problems) warnings.in(unset, 'CONFIG_ENTRY_LEFT_OUT', {})
    if (reader.problems.length > 0) return []
    reader.noteNamed(name, value, keys)
    secrets.add(value)
    return [[name, value]]
  })
  return Object.fromEntries(read)
}
