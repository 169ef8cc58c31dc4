import type { ServerConfig } from '@oda/config'
import { isObject } from '@oda/lossless-json/internal'
import type { ToolContext } from '@oda/protocol'
import { Slots } from '@oda/util/internal'
import type { Callable } from './resources.js'

/**
 * Decides which calls to a server may overlap. Many stdio servers read a file, change it and write it back with no
 * lock, so a run's or a package's calls to their writing tools go one at a time. A `concurrency` in the config replaces that rule.
 */
export class CallOrder {
  readonly #configured: Slots | undefined
  /** Has an entry only while its run has a writing call under way. */
  readonly #writesOfRun = new Map<string, Slots>()

  constructor(private readonly config: ServerConfig) {
    this.#configured = config.concurrency === undefined ? undefined : new Slots(config.concurrency)
  }

  async take<T>(
    { annotations }: Callable,
    { chatId, runId, pluginId, signal }: ToolContext,
    call: () => Promise<T>,
  ): Promise<T> {
    if (this.#configured) return this.#configured.run(signal, call, chatId)
    const writes = isObject(annotations) && annotations.readOnlyHint === false
    const caller = runId ?? pluginId
    if (!writes || caller === undefined || !('command' in this.config)) return call()
    const run = `${chatId}/${caller}`
    const slots = this.#writesOfRun.get(run) ?? new Slots(1)
    this.#writesOfRun.set(run, slots)
    try {
      return await slots.run(signal, call)
    } finally {
      if (this.#writesOfRun.get(run)?.idle) this.#writesOfRun.delete(run)
    }
  }
}
