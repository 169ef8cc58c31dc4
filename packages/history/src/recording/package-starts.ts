import type { Chat, PluginStatus } from '@oda/protocol'
import { type Cuts, headline } from './cuts.js'
import { headOf, type Item, type Items } from './items.js'
import type { Outbox } from './outbox.js'

/** Records each start of a package: its code before that runs, and then how it went. */
export class PackageStarts {
  /** By plugin. */
  readonly #underWay = new Map<string, Item>()
  #count = 0

  constructor(
    private readonly chatKey: string,
    private readonly items: Items,
    private readonly outbox: Outbox,
    private readonly cuts: Cuts,
  ) {}

  hear(status: PluginStatus, chat: Chat): void {
    const item = this.#underWay.get(status.pluginId)
    if (!item && status.state === 'starting') this.#begin(status, chat)
    else if (item && status.state !== 'starting' && status.state !== 'stopping') this.#end(item, status, chat)
  }

  #begin(status: PluginStatus, chat: Chat): void {
    const { pluginId } = status
    const { packages } = chat.controls
    const { versions } = packages.inspect(pluginId)
    const packageId = packages.health?.(pluginId).lastStarted
    const facts = this.cuts.members({ status, started: versions.find(one => one.packageId === packageId) })
    const id = `${this.chatKey}-p${++this.#count}`
    const title = headline((facts.started ?? facts.status).name)
    const item = this.items.open(chat, { id, kind: 'package', title, pluginId, startedAt: Date.now() })
    this.#underWay.set(pluginId, item)
    this.outbox.gather({ ...headOf(item), type: 'package', ...facts })
    void this.outbox.flush()
  }

  #end(item: Item, status: PluginStatus, chat: Chat): void {
    const { pluginId, state } = status
    this.#underWay.delete(pluginId)
    const error =
      state === 'failed' ? chat.controls.packages.inspect(pluginId).errors.at(-1)?.message : undefined
    const facts = this.cuts.members({ status, error })
    const unfinished = state === 'failed' ? 'failed' : 'aborted'
    this.items.change(item, {
      outcome: state === 'running' || state === 'parked' ? 'done' : unfinished,
      durationMs: Date.now() - item.summary.startedAt,
      ...(facts.error && { failure: { message: headline(facts.error) } }),
    })
    this.outbox.gather({ ...headOf(item), type: 'package', ...facts })
  }
}
