import { isDeepStrictEqual } from 'node:util'
import { type Fields, isFields, type Keys, valueAt } from '@oda/config/internal'
import { SERVER_BLOCKS } from './oda-config.js'
import type { Step } from './record.js'
import { type Edit, fieldsOf, isSame, type Saved, settingsIn, withEdits } from './settings-text.js'

/** A file as it is `now`, as setup left it (`written`), and as it would be without that setup (`restored`). */
interface Versions<T> {
  readonly now: T
  readonly written: T
  readonly restored: T
}

export interface Reverted {
  readonly saved: Saved
  /** The values that setup had changed, and that someone has changed again since. They stay. */
  readonly kept: readonly Keys[]
}

function settingsOf({ now, written, restored }: Versions<Saved>, path: string): Versions<Fields> {
  return {
    now: settingsIn(now, path),
    written: settingsIn(written, path),
    restored: settingsIn(restored, path),
  }
}

function at({ now, written, restored }: Versions<Fields>, keys: Keys): Versions<unknown> {
  return { now: valueAt(now, keys), written: valueAt(written, keys), restored: valueAt(restored, keys) }
}

/** The keys below `keys` at which setup changed a value. It looks into the objects that `opens` names. */
function changedKeys(settings: Versions<Fields>, keys: Keys, opens: (keys: Keys) => boolean): Keys[] {
  const { now, written, restored } = at(settings, keys)
  if (isDeepStrictEqual(written, restored)) return []
  // What the person has removed since is not brought back.
  if (!opens(keys)) return now === undefined && written !== undefined ? [] : [keys]
  const names = Object.keys({ ...fieldsOf(restored), ...fieldsOf(written) })
  return names.flatMap(name => changedKeys(settings, [...keys, name], opens))
}

function isChangedAgain(settings: Versions<Fields>, keys: Keys): boolean {
  const { now, written, restored } = at(settings, keys)
  return now !== undefined && !isDeepStrictEqual(now, written) && !isDeepStrictEqual(now, restored)
}

/** Restores the values at `changed`, except the `kept` ones. What is put back comes first, so that no table is ever empty. */
function restoring(
  versions: Versions<Saved>,
  path: string,
  changed: readonly Keys[],
  kept: readonly Keys[],
): Reverted {
  const settings = settingsOf(versions, path)
  const edits = changed
    .filter(keys => !kept.includes(keys))
    .map((keys): Edit => [keys, at(settings, keys).restored])
    .filter(([keys, value]) => !isDeepStrictEqual(at(settings, keys).now, value))
    .sort(([, a], [, b]) => Number(a === undefined) - Number(b === undefined))
  const saved = withEdits(versions.now, path, edits)
  const edited = settingsIn(saved, path)
  const emptied = Object.keys(settings.written).filter(
    key => !Object.hasOwn(settings.restored, key) && isDeepStrictEqual(edited[key], {}),
  )
  return {
    saved: withEdits(
      saved,
      path,
      emptied.map((key): Edit => [[key], undefined]),
    ),
    kept,
  }
}

/** The file as it was if nothing else has changed it, and otherwise with just setup's changes taken back. */
export function revertClientFile(
  versions: Versions<Saved>,
  path: string,
  { registeredAt, moved }: Step,
): Reverted {
  if (isSame(versions.now, versions.written) || !versions.now) return { saved: versions.restored, kept: [] }
  const settings = settingsOf(versions, path)
  const isOda = (keys: Keys): boolean => isDeepStrictEqual(keys, registeredAt)
  const changed = changedKeys(settings, [], keys => {
    const { now, written, restored } = at(settings, keys)
    const isMoved = written === undefined && moved.some(({ name }) => name === keys.at(-1))
    const isWhole = isMoved || (isOda(keys) && restored === undefined)
    return !isWhole && isFields(written ?? restored) && isFields(restored ?? {}) && isFields(now ?? {})
  })
  // An entry for Oda that setup made goes even if it has changed: clients write their own notes into it.
  const kept = changed.filter(keys => !isOda(keys) && isChangedAgain(settings, keys))
  return restoring(versions, path, changed, kept)
}

/** A config that has changed since keeps its `hidden`, and a server that was edited in it keeps its rules. */
export function revertConfig(versions: Versions<Saved>, path: string): Reverted {
  if (isSame(versions.now, versions.written)) return { saved: versions.restored, kept: [] }
  if (!versions.now) return { saved: undefined, kept: [] }
  const settings = settingsOf(versions, path)
  const changedIn = (block: string): Keys[] => changedKeys(settings, [block], keys => keys.length === 1)
  const servers = SERVER_BLOCKS.flatMap(changedIn)
  const edited = servers.filter(keys => isChangedAgain(settings, keys))
  const rules = changedIn('policy').filter(
    ([, pattern]) => !edited.some(([, name]) => String(pattern).startsWith(`${name}.`)),
  )
  const kept = [...edited, ...rules.filter(keys => isChangedAgain(settings, keys))]
  return restoring(versions, path, [...servers, ...rules], kept)
}
