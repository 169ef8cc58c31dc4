import type { Config } from '@oda/config'
import { defaultCatalog as catalog, isRefusal, messageOf } from '@oda/error-catalog'
import type { StartReceipt } from '@oda/protocol'
import type { Chat } from '@oda/runtime'
import type { SavedPackage } from '@oda/services'
import { realPathOf } from '@oda/services/internal'
import { settlesWithin } from '@oda/util/internal'
import { UsageError } from './exit.js'
import type { SharedFlags } from './flags.js'
import { failureOf, readSources, type Source } from './package-sources.js'

/** How long a new chat waits for a package of the config. Its start goes on afterwards. */
const START_SECONDS = 10

type Log = (line: string) => void

/** The packages that the config and the flags name, and those that have been kept since. */
export class SessionPackages {
  /** What each chat's plugins were started from or kept as, by plugin id. */
  readonly #origins = new WeakMap<Chat, Map<string, Source>>()

  constructor(
    readonly sources: Source[],
    private readonly config: Config,
    private readonly log: Log,
  ) {}

  /** What runs and tools may not change. */
  get folders(): string[] {
    return this.sources.map(({ folder, guarded = folder }) => guarded)
  }

  /** Resolves to the names of their tools. */
  async startIn(chat: Chat, signal?: AbortSignal): Promise<string[]> {
    for (const source of this.sources) {
      const { folder, saved, original, isRequired } = source
      if (!saved || original) continue
      const starting = this.#start(chat, source, saved, signal)
      try {
        await (isRequired ? starting : this.#tolerate(source, starting))
        if (!isRequired) signal?.throwIfAborted()
      } catch (error) {
        await chat.close()
        throw new UsageError(`the package in ${folder} did not start: ${messageOf(error)}`)
      }
    }
    const plugins = chat.controls.packages.list()
    for (const { name, state, waitingFor, hints = [] } of plugins) {
      if (state === 'parked')
        this.log([`package "${name}" waits for: ${waitingFor.join(', ')}.`, ...hints].join(' '))
    }
    return plugins.flatMap(({ tools }) => tools)
  }

  /** The config's entry for a plugin, if it has one. */
  keptOf(chat: Chat, pluginId: string): Source | undefined {
    const origin = this.#origins.get(chat)?.get(pluginId)
    return origin?.inConfig ? origin : origin && this.sources.find(({ original }) => original === origin)
  }

  /** The config's entries whose plugins have been removed from this chat. */
  removedFrom(chat: Chat): Source[] {
    const origins = this.#origins.get(chat) ?? new Map<string, Source>()
    const present = chat.controls.packages.list().map(({ pluginId }) => origins.get(pluginId))
    return [...origins.values()].filter(source => source.inConfig && !present.includes(source))
  }

  /** From now on new chats start `kept`, in place of `earlier`. */
  noteKept(
    chat: Chat,
    pluginId: string,
    kept: { folder: string; saved: SavedPackage },
    earlier?: Source,
  ): Source {
    const origin = this.#origins.get(chat)?.get(pluginId)
    // The config may still have listed a copy that was deleted.
    const listed = earlier ?? this.sources.find(({ folder }) => folder === kept.folder)
    const source: Source = listed ?? { ...kept, inConfig: true, isRequired: false, original: origin }
    if (listed) Object.assign(listed, kept, { problem: undefined })
    else this.sources.push(source)
    // Its `--package` is what new chats start, so that too gets the version.
    if (source.original) source.original.saved = kept.saved
    source.realFolder = realPathOf(kept.folder)
    this.#note(chat, pluginId, source)
    return source
  }

  #note(chat: Chat, pluginId: string, source: Source): void {
    this.#origins.set(chat, (this.#origins.get(chat) ?? new Map<string, Source>()).set(pluginId, source))
  }

  async #start(chat: Chat, source: Source, saved: SavedPackage, signal?: AbortSignal): Promise<void> {
    const { packages } = chat.controls
    const ids = await packages.define(saved).catch((error: unknown) => {
      source.stage = 'unloaded'
      throw error
    })
    source.stage = 'defined'
    this.#note(chat, ids.pluginId, source)
    await packages.run({ ...ids, mode: 'run' }, signal)
  }

  /** Reports a start that fails or is late, and lets the chat go on. */
  async #tolerate(source: Source, starting: Promise<void>): Promise<void> {
    const { folder } = source
    const report = (problem: string | undefined): void => {
      source.problem = problem
      if (problem) this.log(`warning: ${problem}`)
    }
    const ended = starting.then(
      () => report(undefined),
      (error: unknown) => {
        // It was stopped, or its chat was.
        if (!isRefusal(error, 'START_GIVEN_UP')) report(failureOf(folder, error, this.config))
      },
    )
    if (await settlesWithin(ended, START_SECONDS * 1000)) return
    source.stage = 'late'
    report(catalog.message('KEPT_PACKAGE_SLOW', { folder, seconds: START_SECONDS }))
  }
}

export async function readPackages(config: Config, flags: SharedFlags, log: Log): Promise<SessionPackages> {
  return new SessionPackages(await readSources(config, flags, log), config, log)
}

export async function startPackage(
  chat: Chat,
  saved: SavedPackage,
  signal?: AbortSignal,
): Promise<StartReceipt> {
  const { packages } = chat.controls
  return packages.run({ ...(await packages.define(saved)), mode: 'run' }, signal)
}
