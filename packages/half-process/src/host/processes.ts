import type { Readable } from 'node:stream'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { type Catalog, Refusal } from '@oda/error-catalog'
import type { ConfinedProcess } from '@oda/protocol'
import { drained, type Ground } from '@oda/services/internal'
import { oneAtATime } from '@oda/util/internal'
import { errorToWire } from '../wire/errors.js'
import type { FromChild } from '../wire/frames.js'
import type { Answer, Body, Handlers } from '../wire/peer.js'
import type { Link } from '../wire/streams.js'
import type { Line } from './line.js'

/** Each takes descriptors of the host's. */
const MOST_PROCESSES = 256
/** More than the kernel holds of what a process wrote before it exited. */
const LAST_OUTPUT_BYTES = 1024 * 1024

type Names = 'start' | 'wait' | 'isAlone' | 'terminate' | 'end'

interface Started {
  readonly process: ConfinedProcess
  /** Resolves once it has exited and its output is on its way, so that a busy child hears of the exit last. */
  readonly exited: Promise<Answer<FromChild['wait']>>
}

/** The processes that a child's services have the host start, under its confinement. */
export class Processes {
  readonly #line: Line
  readonly #groundAt: (id: number) => Ground
  readonly #catalog: Catalog
  readonly #started = new Map<number, Started>()
  readonly #inTurn = oneAtATime()

  constructor(line: Line, groundAt: (id: number) => Ground, catalog: Catalog) {
    this.#line = line
    this.#groundAt = groundAt
    this.#catalog = catalog
  }

  readonly handlers: Pick<Handlers<FromChild>, Names> = {
    start: body => this.#start(body),
    wait: ({ key }) =>
      this.#started.get(key)?.exited ?? Promise.reject(new RangeError(`there is no process ${key}`)),
    isAlone: async ({ key }) => (await (await this.#inLine(key))?.process.isAlone?.()) ?? true,
    terminate: async ({ key }) => (await this.#inLine(key))?.process.terminate(),
    end: ({ key }) => this.#end(key),
  }

  endAll(): Promise<unknown> {
    return Promise.allSettled(
      [...this.#started.keys()].map(async key => (await this.#inLine(key))?.process.end()),
    )
  }

  /** To signal or count a process's children reads much of /proc, so each gets a turn of the event loop to itself. */
  async #inLine(key: number): Promise<Started | undefined> {
    await this.#inTurn(nextTurn)
    return this.#started.get(key)
  }

  async #end(key: number): Promise<void> {
    const started = await this.#inLine(key)
    await started?.process.end().finally(() => this.#started.delete(key))
    await started?.exited
  }

  #start({ ground, mode, command, key, ...streams }: Body<FromChild['start']>): number | undefined {
    if (this.#started.size >= MOST_PROCESSES)
      throw new Refusal(this.#catalog, 'HALVES_HOLD_TOO_MUCH', {
        limit: String(MOST_PROCESSES),
        what: 'processes',
      })
    const process = this.#groundAt(ground).sandboxes.get(mode).start(command)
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
