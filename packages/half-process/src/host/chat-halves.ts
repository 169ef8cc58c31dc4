import {
  type Catalog,
  defaultCatalog,
  type Code,
  messageOf,
  type ParamsOf,
  Refusal,
} from '@oda/error-catalog'
import type { HalfScope, Plugin, Schemas } from '@oda/protocol'
import { BuiltIns } from './built-ins.js'
import { type Death, HalvesProcess } from './child-process.js'
import { Growth } from './growth.js'
import { Line } from './line.js'
import { Processes } from './processes.js'
import { scopeHandlers } from './scope-handlers.js'
import { Scopes } from './scopes.js'
import { serviceHandlers } from './services.js'
import { toolHandlers } from './tools.js'

interface Settings {
  readonly syncMs: number
  readonly halvesMiB: number
  readonly catalog: Catalog
  readonly schemas: Schemas
}

/** The halves of one chat, from the start of their process until the last has stopped or the process has died. */
export class ChatHalves {
  readonly #settings: Settings
  readonly #onEnd: () => void
  readonly #process: HalvesProcess
  readonly #line: Line
  readonly #scopes: Scopes
  readonly #processes: Processes
  readonly #growth = new Growth()
  readonly #halves = new Set<HalfScope>()
  #ended: Promise<unknown> | undefined

  /** After `onEnd` it takes no more halves. */
  constructor(settings: Settings, onEnd: () => void) {
    const { syncMs, halvesMiB, catalog, schemas } = settings
    this.#settings = settings
    this.#onEnd = onEnd
    const asksForWords = catalog !== defaultCatalog
    this.#process = new HalvesProcess({ syncMs, halvesMiB, asksForWords, hostPid: process.pid })
    const line = new Line(this.#process, catalog, error =>
      this.#fail({ isOutOfMemory: false, how: `the host could not follow it (${messageOf(error)})` }),
    )
    this.#line = line
    this.#scopes = new Scopes(line, catalog)
    const builtIns = new BuiltIns(line, this.#scopes)
    this.#processes = new Processes(line, builtIns.groundAt, catalog)
    line.serve({
      ...line.links.handlers,
      ...scopeHandlers(line, this.#scopes),
      ...toolHandlers(line, this.#scopes, schemas, catalog),
      ...serviceHandlers(line, this.#scopes, builtIns, catalog),
      ...builtIns.handlers,
      ...this.#processes.handlers,
      entered: ({ pluginId, rss }) => this.#growth.entered(pluginId, rss),
      words: ({ code, params }) =>
        params === undefined
          ? catalog.fix(code as Code)
          : catalog.message(code as Code, params as ParamsOf<Code>),
    })
    void this.#process.died.then(death => this.#fail(death))
  }

  async evaluate(source: string, scope: HalfScope): Promise<Plugin> {
    const { pluginId, packageId, chat } = scope
    // The first cleanup runs last.
    scope.defer(() => {
      this.#halves.delete(scope)
      if (this.#halves.size > 0) return undefined
      return this.#end(new Refusal(this.#settings.catalog, 'HALF_STOPPED', { pluginId }))
    }, 'process')
    this.#halves.add(scope)
    const half = this.#scopes.open(scope)
    return {
      inject: await this.#line.ask('evaluate', { scope: half, source, pluginId, packageId, chat }),
      apply: async applied =>
        this.#line.ask('apply', {
          half,
          scope: this.#scopes.open(applied),
          callsTools: applied.callTool !== undefined,
        }),
    }
  }

  #fail(death: Death): void {
    if (this.#ended) return
    const { catalog, halvesMiB } = this.#settings
    const error = death.isOutOfMemory
      ? new Refusal(catalog, 'HALVES_OUT_OF_MEMORY', {
          halvesMiB,
          pluginId: this.#growth.culprit(halvesMiB * 1024 * 1024),
        })
      : new Refusal(catalog, 'HALVES_PROCESS_ENDED', { how: death.how })
    void this.#end(error)
    for (const half of Array.from(this.#halves)) half.fail(error)
  }

  #end(reason: unknown): Promise<unknown> {
    if (this.#ended) return this.#ended
    this.#onEnd()
    this.#line.close(reason)
    return (this.#ended = Promise.all([this.#process.kill(), this.#processes.endAll()]))
  }
}
