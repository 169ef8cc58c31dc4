import { resolve } from 'node:path'
import type { Fields } from '@oda/config/internal'
import { messageOf } from '@oda/error-catalog'
import type { SharedFlags } from '../flags.js'
import type { Client, Env } from './client.js'
import { Draft, linkTarget, missingFolders } from './draft.js'
import { SetupRecord } from './record.js'
import { message } from './refuse.js'
import type { Line, Plan, Section } from './report.js'
import { type Context, type Move, moveServers } from './move-servers.js'
import { configSection, lastSection, notes } from './notes.js'
import { register } from './register.js'

/** Works out how to set `clients` up. */
export function planSetup(clients: readonly Client[], flags: SharedFlags, env: Env): Plan {
  const draft = new Draft()
  const record = new SetupRecord(draft, env)
  const unread = new Map<string, Line>()
  function consult(path: string): Fields {
    try {
      return draft.read(path)
    } catch (error) {
      unread.set(path, ['note', message('SETUP_FILE_UNCHECKED', { problem: messageOf(error) })])
      return {}
    }
  }
  const around = { env, read: draft.read, consult, project: resolve(flags.workspace ?? '.') }
  const context: Context = { draft, record, flags, around }
  const oldSteps = record.steps.length
  // All servers move first, because each client has to pass Oda the variables of all of them.
  const moves: Move[] = []
  for (const client of clients) moves.push(moveServers(client, moves, context))
  const sections: Section[] = moves.map(move => ({
    heading: `${move.client.title}: ${move.found.oda.block.path}`,
    lines: [...move.lines, ...register(move, context), ...notes(move, context)],
  }))
  if (unread.size > 0) sections.push({ heading: 'Other files', lines: [...unread.values()] })

  const steps = record.steps.slice(oldSteps)
  const configs = [...new Set(moves.flatMap(({ config }) => config?.path ?? []))]
  // A server is in Oda's config, and Oda in the client, before the client's entry for that server goes.
  const paths = [
    ...record.backupPaths(),
    record.path,
    ...configs,
    ...steps.flatMap(({ files }) => files.map(({ path }) => path)),
  ]
  if (steps.length > 0) {
    record.folders.push(...paths.flatMap(path => missingFolders(linkTarget(path))))
    record.save()
    sections.push(...configs.flatMap(path => configSection(path, moves, context)), lastSection(record))
  }
  draft.assertWritable()
  return {
    sections,
    configs,
    changing: clients
      .filter(({ name }) => steps.some(step => step.client === name))
      .map(({ title }) => title),
    apply: () => draft.write(paths),
  }
}
