import type {
  AccessMode,
  Command,
  ConfinedProcess,
  Confinement,
  Sandbox,
  ServiceProvider,
} from '@oda/protocol'
import { restrictions } from '@oda/protocol/internal'
import { type Commons, type Ground, inTurn, servicesOn } from '@oda/services/internal'
import { errorFromWire } from '../wire/errors.js'
import type { Link } from '../wire/streams.js'
import type { Line } from './line.js'
import { gateOfHost } from './routes.js'
import type { Callbacks } from './workings.js'

/** A chat's built-in services, here in the child. The host starts their processes, so its confinement holds and ends them. */
export function builtInsOn(
  line: Line,
  callbacks: Callbacks,
  ground: number,
  settings: Ground['settings'],
): Record<string, ServiceProvider> {
  const get = (mode: AccessMode): Sandbox => ({
    ...line.askNow('sandbox', { ground, mode }),
    start: command => startInHost(line, { ground, mode }, command),
  })
  // The host has prepared a sandbox for each mode, and refused any whose restrictions it cannot uphold.
  const confinement: Confinement = {
    enforces: restrictions,
    prepare: async ({ mode }) => get(mode),
    survey: async () => [],
  }
  const sandboxes = { get, confinement, ready: async () => {} }
  return servicesOn({
    settings,
    sandboxes,
    commons: commonsOfHost(line, ground),
    routes: gateOfHost(line, callbacks, ground),
    catalog: line.catalog,
  })
}

function commonsOfHost(line: Line, ground: number): Commons {
  return {
    // Its own changes keep their order, also when a turn has lapsed in the host.
    inTurn: (path, signal, change) =>
      inTurn(path, signal, async () => {
        const turn = { ground, path, key: line.nextId() }
        try {
          await line.ask('takeTurn', turn, signal)
          return await change(() => line.askNow('takeTurn', turn))
        } finally {
          line.tell('endTurn', { key: turn.key })
        }
      }),
    timeOfWrite: ns => BigInt(line.askNow('timeOfWrite', { ground, ns: String(ns) })),
    isOwnServer: ({ href }) => line.askNow('isOwnServer', { ground, url: href }),
  }
}

function startInHost(
  line: Line,
  where: { ground: number; mode: AccessMode },
  command: Command,
): ConfinedProcess {
  const key = line.nextId()
  const streams = {
    stdin: command.stdin === 'pipe' ? line.nextId() : undefined,
    stdout: line.nextId(),
    stderr: line.nextId(),
  }
  const pid = line.askNow('start', { ...where, command, key, ...streams })
  const output = (stream: number): Link => line.links.open(stream).end()
  let ended: Promise<void> | undefined
  return {
    pid,
    stdin: streams.stdin === undefined ? undefined : line.links.open(streams.stdin),
    stdout: output(streams.stdout),
    stderr: output(streams.stderr),
    channel: undefined,
    exited: line.ask('wait', { key }).then(({ exit, error }) => ({
      ...exit,
      ...(error && { error: errorFromWire(error) }),
    })),
    isAlone: () => line.ask('isAlone', { key }),
    terminate: () => line.tell('terminate', { key }),
    end: () => (ended ??= line.ask('end', { key })),
    keepHostAlive() {},
  }
}
