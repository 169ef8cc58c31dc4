import { isRefusal } from '@oda/error-catalog'
import type { SharedFlags } from '../flags.js'
import type { Client, Surroundings } from './client.js'
import { Draft, PRIVATE_FILE } from './draft.js'
import { carry, newConfig, preview } from './oda-config.js'
import { type Moved, SetupRecord } from './record.js'
import { message } from './refuse.js'
import type { Line } from './report.js'
import { isSame, type Saved } from './settings-text.js'
import { type Listed, projectOf, type Survey, survey } from './survey.js'

/** What the parts of one plan share. */
export interface Context {
  readonly draft: Draft
  readonly record: SetupRecord
  readonly around: Surroundings
  readonly flags: SharedFlags
}

/** One client's servers, once they are in the draft of Oda's config. */
export interface Move {
  readonly client: Client
  readonly found: Survey
  readonly config: { readonly path: string; readonly before: Saved; readonly after: Saved } | undefined
  readonly moved: readonly (Moved & Pick<Listed, 'block'>)[]
  readonly lines: readonly Line[]
}

/** Puts each of the client's servers that can move into the draft of Oda's config. */
export function moveServers(client: Client, earlierMoves: readonly Move[], context: Context): Move {
  const { draft, record, around, flags } = context
  const found = survey(client, draft, around, flags)
  const path = found.config
  const before = path === undefined ? undefined : draft.bytes(path)
  const earlier = [...record.steps, ...earlierMoves].flatMap(({ config, moved }): readonly Moved[] =>
    config?.path === path ? moved : [],
  )
  let after = before ?? newConfig(around.env)
  // A mistake in Oda's config is no reason for a server to stay. It stops the setup.
  if (path !== undefined) preview(after, path)

  const moved: Move['moved'][number][] = []
  const staying: string[] = []
  const lines: Line[] = []
  for (const server of found.servers) {
    const { name, block } = server
    try {
      const { entry, rules = {}, dropped = [] } = found.translate(server)
      const { saved, isMerged, changes } = carry(after, path ?? '', { name, entry, rules }, earlier)
      after = saved ?? after
      moved.push({ name, entry, rules, block })
      const details = [
        ...(block === found.oda.block ? [] : [`from ${block.path}`]),
        ...(isMerged ? ["Oda's config has the same server, and the stricter restrictions hold"] : []),
        ...changes,
        ...(dropped.length > 0 ? [`without ${dropped.join(', ')}`] : []),
      ]
      lines.push([isMerged ? 'merge' : 'move', details.length > 0 ? `${name} (${details.join('; ')})` : name])
    } catch (error) {
      if (!isRefusal(error) || !error.code.startsWith('SETUP_STAYS_')) throw error
      staying.push(name)
      lines.push(['keep', `${name}: ${error.message}`])
    }
  }
  for (const server of found.projectServers.filter(({ name }) => !staying.includes(name)))
    lines.push(['keep', `${server.name}: ${message('SETUP_STAYS_PROJECT', { place: projectOf(server) })}`])
  if (path !== undefined && !isSame(before, after)) draft.set(path, after, PRIVATE_FILE)
  return {
    client,
    found,
    config: path === undefined ? undefined : { path, before, after },
    moved,
    lines,
  }
}
