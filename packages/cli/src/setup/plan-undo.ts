import { existsSync, readdirSync, rmdirSync } from 'node:fs'
import { isDeepStrictEqual } from 'node:util'
import { type Fields, isFields, type Keys, valueAt } from '@oda/config/internal'
import { isRefusal } from '@oda/error-catalog'
import type { Client, Env } from './client.js'
import { Draft } from './draft.js'
import { carry, newConfig, SERVER_BLOCKS } from './oda-config.js'
import { SetupRecord, type Step } from './record.js'
import { message } from './refuse.js'
import type { Line, Plan } from './report.js'
import { type Edit, fieldsOf, isSame, type Saved, settingsIn, withEdits } from './settings-text.js'

/** A file as it is `now`, as setup left it (`written`), and as it would be without that setup (`restored`). */
interface Versions<T> {
  readonly now: T
  readonly written: T
  readonly restored: T
}

interface Reverted {
  readonly saved: Saved
  /** The values that setup had changed, and that someone has changed again since. They stay. */
  readonly kept: readonly Keys[]
}

/** Works out how to take back every setup of `clients`. */
export function planUndo(clients: readonly Client[], env: Env): Plan {
  const draft = new Draft()
  const record = new SetupRecord(draft, env)
  const oldBackups = record.backupPaths()
  const steps = record.steps.filter(step => clients.some(({ name }) => name === step.client)).reverse()
  const conflicts = new Map(steps.map(step => [step, undoStep(step, draft, record, env)]))
  const hasConflicts = [...conflicts.values()].flat().length > 0
  const changing = clients.filter(({ name }) => steps.some(step => step.client === name))

  const sections = changing.map(({ name, title }) => {
    const own = steps.filter(step => step.client === name).reverse()
    const lines = own.flatMap((step): Line[] => [
      ...step.moved.map((server): Line => ['restore', server.name]),
      ...step.files.map(({ path }): Line => [draft.bytes(path) ? 'edit' : 'remove', path]),
      ...(step.config.before === step.config.after && draft.bytes(step.config.path)
        ? []
        : [[draft.bytes(step.config.path) ? 'edit' : 'remove', step.config.path] as const]),
      ...(conflicts.get(step) ?? []).map((text): Line => ['note', text]),
    ])
    return { heading: title, lines: [...new Map(lines.map(line => [line.join(), line])).values()] }
  })
  if (hasConflicts) sections.push({ heading: `The backups stay in ${record.backups}`, lines: [] })

  const backups = record.backupPaths()
  const unneeded = hasConflicts ? [] : oldBackups.filter(path => !backups.includes(path))
  for (const path of unneeded) draft.set(path, undefined)
  if (steps.length > 0) record.save()
  draft.assertWritable()
  return {
    sections,
    configs: [],
    changing: changing.map(({ title }) => title),
    apply() {
      // A server is back in its client before Oda's entry goes, and before it leaves Oda's config.
      draft.write([
        ...backups,
        ...steps.flatMap(({ files }) => files.slice(1).map(({ path }) => path)),
        ...steps.flatMap(({ files }) => files.map(({ path }) => path)),
        ...steps.map(({ config }) => config.path),
        record.path,
        ...unneeded,
      ])
      for (const folder of record.folders.toSorted((a, b) => b.length - a.length))
        if (existsSync(folder) && readdirSync(folder).length === 0) rmdirSync(folder)
    },
  }
}

/** Takes `step` out of the draft and the record. Returns a note for each value that has to stay. */
function undoStep(step: Step, draft: Draft, record: SetupRecord, env: Env): string[] {
  const notes: string[] = []
  function put(path: string, { saved, kept }: Reverted, mode?: number): void {
    draft.set(path, saved, mode)
    notes.push(...kept.map(keys => message('SETUP_UNDO_KEPT', { key: keys.join('.'), path })))
  }
  for (const { path, before, after } of step.files) {
    const versions = { now: draft.bytes(path), written: record.kept(after), restored: record.kept(before) }
    put(path, revertClientFile(versions, path, step))
  }

  // The later steps on the same config are made again without this one, so that they keep just what they need.
  const { path, mode } = step.config
  const sharing = record.steps.filter(other => other.config.path === path)
  const later = sharing.slice(sharing.indexOf(step) + 1)
  const remaining = sharing.slice(0, sharing.indexOf(step))
  let [written, restored] = [record.kept(step.config.after), record.kept(step.config.before)]
  for (const other of later) {
    const before = revertConfig({ now: record.kept(other.config.before), written, restored }, path).saved
    written = record.kept(other.config.after)
    restored = replay(other, before ?? newConfig(env), remaining)
    other.config = { path, mode, before: record.keep(path, before), after: record.keep(path, restored) }
    remaining.push(other)
  }
  const now = draft.bytes(path)
  const isOriginal = later.length === 0 && isSame(now, written)
  put(path, revertConfig({ now, written, restored }, path), isOriginal ? mode : undefined)
  record.steps = record.steps.filter(other => other !== step)
  return notes
}

function replay({ moved, config }: Step, start: Saved, earlier: readonly Step[]): Saved {
  return moved.reduce((saved, server) => {
    try {
      return carry(
        saved,
        config.path,
        server,
        earlier.flatMap(step => step.moved),
      ).saved
    } catch (error) {
      // The person has since put something else under this name, and that stays.
      if (isRefusal(error) && error.code.startsWith('SETUP_STAYS_')) return saved
      throw error
    }
  }, start)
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
  const { written, restored } = at(settings, keys)
  if (isDeepStrictEqual(written, restored)) return []
  if (!opens(keys)) return [keys]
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

function revertClientFile(versions: Versions<Saved>, path: string, { registeredAt, moved }: Step): Reverted {
  if (isSame(versions.now, versions.written) || !versions.now) return { saved: versions.restored, kept: [] }
  const settings = settingsOf(versions, path)
  const isOda = (keys: Keys): boolean => isDeepStrictEqual(keys, registeredAt)
  const changed = changedKeys(settings, [], keys => {
    const { now, written, restored } = at(settings, keys)
    const isMoved = written === undefined && moved.some(({ name }) => name === keys.at(-1))
    const isWhole = isMoved || (isOda(keys) && restored === undefined)
    return !isWhole && isFields(written ?? restored) && isFields(restored ?? {}) && isFields(now ?? {})
  })
  // What setup changed in an entry that has since been removed is not put back. Its own entry goes, changed or not.
  const isGone = (keys: Keys): boolean =>
    isOda(keys.slice(0, registeredAt.length)) && at(settings, registeredAt).now === undefined
  const present = changed.filter(keys => !isGone(keys))
  return restoring(
    versions,
    path,
    present,
    present.filter(keys => !isOda(keys) && isChangedAgain(settings, keys)),
  )
}

/** A config that has changed since keeps its `hidden`, and a server that was edited in it keeps its rules. */
function revertConfig(versions: Versions<Saved>, path: string): Reverted {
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
