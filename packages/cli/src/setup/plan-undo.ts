import { existsSync, readdirSync, rmdirSync } from 'node:fs'
import { isRefusal } from '@oda/error-catalog'
import type { Client, Env } from './client.js'
import { Draft } from './draft.js'
import { carry, newConfig } from './oda-config.js'
import { SetupRecord, type Step } from './record.js'
import { message } from './refuse.js'
import type { Line, Plan } from './report.js'
import { type Reverted, revertClientFile, revertConfig } from './revert.js'
import { isSame, type Saved } from './settings-text.js'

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
  // The permissions go back only once no other client's secrets are in the file.
  const isOriginal = remaining.length === 0 && isSame(now, written)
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
