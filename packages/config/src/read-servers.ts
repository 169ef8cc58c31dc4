import { statSync } from 'node:fs'
import { isDeepStrictEqual } from 'node:util'
import type { ServerConfig, UnavailableServer } from './config.js'
import { valueAt } from './keys.js'
import { readServer } from './read-server.js'
import type { FileEntry } from './schema.js'
import { permittedServers } from './server-lists.js'
import { listProblems } from './settings.js'
import { type Reading, ValueReader } from './value-reader.js'
import { Warnings } from './warnings.js'

const BLOCKS = ['mcpServers', 'servers'] as const

interface Entry {
  readonly keys: readonly [block: string, name: string]
  readonly value: unknown
}

interface ReadServers {
  readonly servers: Record<string, ServerConfig>
  readonly unavailableServers: UnavailableServer[]
  /** Also those of servers that are not started, whose secrets are just as real. */
  readonly envFiles: string[]
}

/** Reads each server by itself, so that a fault in one loses no other. Every stdio server also gets `variables`. */
export function readServers(
  settings: FileEntry,
  variables: Record<string, string>,
  reading: Reading,
): ReadServers {
  const byName = new Map<string, Entry[]>()
  for (const block of BLOCKS) {
    for (const [name, value] of Object.entries(settings[block] ?? {}))
      byName.set(name, [...(byName.get(name) ?? []), { keys: [block, name], value }])
  }
  const servers = new Map<string, ServerConfig>()
  const unavailableServers: UnavailableServer[] = []
  for (const name of permittedServers([...byName.keys()], reading)) {
    const reader = new ValueReader(reading)
    const entry = chooseEntry(byName.get(name) ?? [], reader)
    const server = entry && readServer(entry.value, entry.keys, reader)
    if (reader.problems.length > 0) unavailableServers.push({ name, problem: listProblems(reader.problems) })
    else if (server)
      servers.set(name, 'command' in server ? { ...server, env: { ...server.env, ...variables } } : server)
  }
  const envFiles = [...byName.values()].flat().flatMap(entry => envFileOf(entry, reading))
  return { servers: Object.fromEntries(servers), unavailableServers, envFiles }
}

/** A name may be in both blocks. */
function chooseEntry(entries: readonly Entry[], reader: ValueReader): Entry | undefined {
  const isOff = ({ value }: Entry): boolean =>
    valueAt(value, ['disabled']) === true || valueAt(value, ['enabled']) === false
  const [chosen, rival] = entries.filter(entry => !isOff(entry))
  const off = entries.find(isOff)
  if (chosen && off)
    reader.reading.warnings.at(off.keys, 'CONFIG_SERVER_ON_ELSEWHERE', { block: chosen.keys[0] })
  if (rival && !isDeepStrictEqual(chosen?.value, rival.value))
    reader.fail(rival.keys, 'CONFIG_SERVER_TWICE', {})
  return chosen
}

function envFileOf({ keys, value }: Entry, reading: Reading): string[] {
  const written = valueAt(value, ['envFile'])
  if (typeof written !== 'string') return []
  // What is wrong with the path is told when the server is read.
  const path = new ValueReader({ ...reading, warnings: new Warnings(reading.file) }).path(written, keys)
  try {
    return statSync(path).isDirectory() ? [] : [path]
  } catch {
    return []
  }
}
