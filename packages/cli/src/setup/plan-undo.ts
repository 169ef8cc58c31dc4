import { existsSync, readdirSync, rmdirSync } from 'node:fs'
import { isFields, valueAt } from '@oda/config/internal'
import { isRefusal } from '@oda/error-catalog'
import type { Client, Env } from './client.js'
import { Draft } from './draft.js'
import { carry, differingKeys, newConfig, SERVER_BLOCKS } from './oda-config.js'
import { SetupRecord, type Step } from './record.js'
import { message } from './refuse.js'
import type { Line, Plan, Section } from './report.js'
import { type Reverted, revertClientFile, revertConfig } from './revert.js'
import { fieldsOf, isSame, type Saved, settingsIn } from './settings-text.js'

/** Works out how to take back every setup of `clients`. */
export function planUndo(clients: readonly Client[], env: Env): Plan {
  const draft = new Draft()
  const record = new SetupRecord(draft, env)
  const oldBackups = record.backupPaths()
  const steps = record.steps.filter(step => clients.some(({ name }) => name === step.client)).reverse()
  const configs = new Map(steps.map(({ config: { path } }) => [path, draft.bytes(path)]))
  const conflicts = new Map(steps.map(step => [step, undoStep(step, draft, record, env)]))
  const hasConflicts = [...conflicts.values()].flat().length > 0
  const changing = clients.filter(({ name }) => steps.some(step => step.client === name))

  const sections: Section[] = changing.map(({ name, title }) => {
    const own = steps.filter(step => step.client === name).reverse()
    const lines = own.flatMap((step): Line[] => [
      ...step.moved.map((server): Line => ['restore', server.name]),
      ...step.files.map(({ path }): Line => [draft.bytes(path) ? 'edit' : 'remove', path]),
      ...(conflicts.get(step) ?? []).map((text): Line => ['note', text]),
    ])
    return { heading: title, lines: [...new Map(lines.map(line => [line.join(), line])).values()] }
  })
  sections.push(...[...configs].flatMap(([path, before]) => configSection(path, before, draft.bytes(path))))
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

/** Names each rule that goes, because the person may have allowed the same since. */
function configSection(path: string, before: Saved, after: Saved): Section[] {
  if (isSame(before, after)) return []
  const left = fieldsOf(settingsIn(after, path).policy)
  const rules = Object.entries(fieldsOf(settingsIn(before, path).policy))
    .filter(([pattern, policy]) => left[pattern] !== policy)
    .map(([pattern, policy]) => `${pattern}: ${String(policy)}`)
  const lines: Line[] = [[after ? 'edit' : 'remove', path]]
  if (rules.length > 0) lines.push(['note', message('SETUP_UNDO_RULES_GO', { rules })])
  return [{ heading: "Oda's config", lines }]
}

/** Takes `step` out of the draft and the record. Returns a note for each value that has to stay. */
function undoStep(step: Step, draft: Draft, record: SetupRecord, env: Env): string[] {
  const notes: string[] = []
  const restoredNames = new Set(step.moved.map(({ name }) => name))
  function put(path: string, { saved, kept }: Reverted, mode?: number): void {
    draft.set(path, saved, mode)
    notes.push(...kept.map(keys => message('SETUP_UNDO_KEPT', { key: keys.join('.'), path })))
  }
  for (const { path, before, after } of step.files) {
    const versions = { now: draft.bytes(path), written: record.kept(after), restored: record.kept(before) }
    const reverted = revertClientFile(versions, path, step)
    put(path, reverted)
    for (const keys of reverted.kept) restoredNames.delete(String(keys.at(-1)))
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
  // The permissions go back only once no other client's secrets are in the file.
  const isOriginal = remaining.length === 0 && isSame(now, written)
  put(path, revertConfig({ now, written, restored }, path), isOriginal ? mode : undefined)
  for (const { name, entry } of step.moved) {
    const present = SERVER_BLOCKS.map(block => valueAt(settingsIn(now, path), [block, name])).find(isFields)
    const keys = present && restoredNames.has(name) ? differingKeys(present, entry) : []
    if (keys.length > 0) notes.push(message('SETUP_UNDO_OLD_ENTRY', { server: name, keys }))
  }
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
