import type { Readable } from 'node:stream'
import { type Catalog, Refusal } from '@oda/error-catalog'
import type { ConfinedProcess } from '@oda/protocol'
import { drained, type Ground } from '@oda/services/internal'
import { errorToWire } from '../wire/errors.js'
import type { FromChild } from '../wire/frames.js'
import type { Answer, Body, Handlers } from '../wire/peer.js'
import type { Link } from '../wire/streams.js'
import type { Line } from './line.js'
import { forwardTo } from './routes.js'
import type { Scopes } from './scopes.js'

/** Each takes descriptors of the host's. */
const MOST_PROCESSES = 256
/** More than the kernel holds of what a process wrote before it exited. */
const LAST_OUTPUT_BYTES = 1024 * 1024

type Names =
  | 'routesUrl'
  | 'serveRoutes'
  | 'sandbox'
  | 'start'
  | 'wait'
  | 'isAlone'
  | 'terminate'
  | 'end'
  | 'turn'
  | 'timeOfWrite'
  | 'isOwnServer'

interface Started {
  readonly process: ConfinedProcess
  /** Resolves once it has exited and its output is on its way, so that a busy child hears of the exit last. */
  readonly exited: Promise<Answer<FromChild['wait']>>
}

/** What the built-in services in a child need of the host: its confinement, and what all its chats must agree on. */
export class BuiltIns {
  readonly #line: Line
  readonly #scopes: Scopes
  readonly #catalog: Catalog
  readonly #grounds: Ground[] = []
  readonly #started = new Map<number, Started>()

  constructor(line: Line, scopes: Scopes, catalog: Catalog) {
    this.#line = line
    this.#scopes = scopes
    this.#catalog = catalog
  }

  readonly handlers: Pick<Handlers<FromChild>, Names> = {
    sandbox: ({ ground, mode }) => {
      const { backend, enforcement, gaps, offers } = this.#ground(ground).sandboxes.get(mode)
      return { backend, enforcement, gaps, offers }
    },
    start: body => this.#start(body),
    wait: ({ key }) =>
      this.#started.get(key)?.exited ?? Promise.reject(new RangeError(`there is no process ${key}`)),
    isAlone: async ({ key }) => (await this.#started.get(key)?.process.isAlone?.()) ?? true,
    terminate: ({ key }) => this.#started.get(key)?.process.terminate(),
    end: async ({ key }) => {
      const started = this.#started.get(key)
      await started?.process.end().finally(() => this.#started.delete(key))
      await started?.exited
    },
    turn: ({ ground, path, key }, { signal }) =>
      this.#ground(ground).commons.inTurn(path, signal, async () => {
        await this.#line.ask('run', { key })
      }),
    timeOfWrite: ({ ground, ns }) => String(this.#ground(ground).commons.timeOfWrite(BigInt(ns))),
    isOwnServer: ({ ground, url }) => this.#ground(ground).commons.isOwnServer(new URL(url)),
    routesUrl: ({ ground, scope }) => this.#ground(ground).routes.urlOf(this.#scopes.get(scope)),
    serveRoutes: ({ ground, scope, key }) =>
      this.#ground(ground).routes.serve(this.#scopes.get(scope), forwardTo(this.#line, key)),
  }

  idOf(ground: Ground): number {
    return this.#grounds.includes(ground) ? this.#grounds.indexOf(ground) : this.#grounds.push(ground) - 1
  }

  endProcesses(): Promise<unknown> {
    return Promise.allSettled([...this.#started.values()].map(({ process }) => process.end()))
  }

  #ground(id: number): Ground {
    const ground = this.#grounds[id]
    if (!ground) throw new RangeError(`there is no ground ${id}`)
    return ground
  }

  #start({ ground, mode, command, key, ...streams }: Body<FromChild['start']>): number | undefined {
    if (this.#started.size >= MOST_PROCESSES)
      throw new Refusal(this.#catalog, 'HALVES_HOLD_TOO_MUCH', {
        limit: String(MOST_PROCESSES),
        what: 'processes',
      })
    const process = this.#ground(ground).sandboxes.get(mode).start(command)
    const { links } = this.#line
    const { stdin } = process
    if (streams.stdin !== undefined && stdin) {
      const input = links.open(streams.stdin)
      input.once('close', () => input.readableEnded || stdin.destroy()).pipe(stdin)
      stdin.once('close', () => input.destroy())
    }
    const outputs = (['stdout', 'stderr'] as const).map(name =>
      carry(process[name], links.open(streams[name])),
    )
    const exited = process.exited.then(async ({ error, ...exit }) => {
      for (const output of outputs) output.allow(LAST_OUTPUT_BYTES)
      await drained([process.stdout, process.stderr])
      return { exit, error: error && errorToWire(error) }
    })
    this.#started.set(key, { process, exited })
    return process.pid
  }
}

function carry(output: Readable, link: Link): Link {
  output.once('close', () => link.end()).pipe(link)
  return link.once('close', () => output.destroy())
}
