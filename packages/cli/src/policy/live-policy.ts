import { isDeepStrictEqual } from 'node:util'
import type { Config } from '@oda/config'
import {
  parseWrittenConfig,
  readSavedBytes,
  userConfigFolder,
  type WrittenConfig,
  writePolicyRules,
} from '@oda/config/internal'
import { defaultCatalog as catalog, messageOf } from '@oda/error-catalog'
import type { AccessMode, PolicyRules, ToolPolicy } from '@oda/protocol'
import type { Chat, Oda } from '@oda/runtime'
import { decodeText, oneAtATime } from '@oda/util/internal'
import { addAllowRules } from './add-allow-rules.js'
import { ConfigReach, type Reach } from './config-reach.js'
import { loosens } from './patterns.js'
import { changesInWords, type RuleChanges, ruleFor, withChanges } from './rule-changes.js'
import { type FileWatch, watchPath } from './watch-file.js'
import { watchWork } from './work-events.js'

/** A file that is being saved is empty, half written or gone for a moment, so a warning waits this long. */
const SAVING_MS = 300

export interface LivePolicyOptions {
  readonly oda: Oda
  readonly config: Config
  /** Where the config is, or would be made. */
  readonly path: string
  readonly mode: AccessMode
  readonly log: (line: string) => void
  /** Gets the rules that were taken over from a changed file. */
  readonly onFollowed: (rules: PolicyRules) => void
}

/** The file's text, `null` if there is no file, or why it cannot be read. */
type Content = string | null | { readonly problem: string }

/**
 * The policy of a running Oda. Each change to the file's rules is carried over by itself, so a rule that was not
 * followed, because a program could have written it, does not slip in with a later change of the person's.
 */
export class LivePolicy {
  readonly #reach: ConfigReach
  readonly #listeners = new Set<() => void>()
  #inForce: PolicyRules
  /** The file when it was last good. */
  #written: Pick<WrittenConfig, 'policy'> & Partial<WrittenConfig>
  #content: Content | undefined
  /** How a program could have made one of the changes since then. */
  #doubt: Reach | undefined
  /** What is wrong with the file, and the timer that says so. */
  #problem = ''
  #complaint: NodeJS.Timeout | undefined
  readonly #inTurn = oneAtATime()
  #watch: FileWatch | undefined
  #chats = 0

  constructor(private readonly options: LivePolicyOptions) {
    const { oda, config, path, mode } = options
    this.#reach = new ConfigReach(oda, mode, path, userConfigFolder())
    this.#inForce = config.policy
    this.#written = { policy: config.policy }
  }

  /** The rules that hold, and those of the file. They differ where a change to it was not followed. */
  get rules(): { readonly path: string; readonly inForce: PolicyRules; readonly written: PolicyRules } {
    return { path: this.options.path, inForce: this.#inForce, written: this.#written.policy }
  }

  /** Hears of each change to `rules`. Returns a function that unsubscribes. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener)
    return () => void this.#listeners.delete(listener)
  }

  /** Stores changes that the person made in the console. Like "always", they hold at once, and nothing else in the file does. */
  async change(changes: RuleChanges): Promise<void> {
    const { path, log } = this.options
    await this.#inTurn(async () => {
      await writePolicyRules({ path, changes, backupFolder: userConfigFolder(), catalog })
      this.#enforce(withChanges(this.#inForce, changes))
      log(`${path}: the policy is now ${changesInWords(changes)}`)
      this.#look()
    })
    // The look at the file, which is next in turn, tells which of its rules are followed.
    await this.#inTurn(async () => {})
  }

  /** Stores the person's "always". It holds here even where a change to the file would not be followed. */
  allowAlways(name: string): Promise<void> {
    return this.#inTurn(async () => {
      const { notes } = await addAllowRules(this.options.path, [name])
      if (notes.length > 0) throw new Error(notes.join(' '))
      this.#enforce({ ...this.#inForce, [name]: 'allow' })
    })
  }

  /** Runs an edit of `packages` that this Oda applies itself, so that it asks for no restart. */
  changePackages(write: () => Promise<WrittenConfig>): Promise<void> {
    return this.#inTurn(async () => {
      const { packages } = (await write()).others
      const { others } = this.#written
      if (others) this.#written = { ...this.#written, others: { ...others, packages } }
      this.#look()
    })
  }

  /** Follows the file from now on. */
  follow(): void {
    const content = this.#read()
    if (typeof content === 'string' ? !content.trim() : this.options.config.path === undefined) {
      // A config that is missing or empty from the start gets no warning.
      this.#content = content
      this.#written = { ...parseWrittenConfig('{}', this.options.path, catalog), policy: this.#inForce }
    }
    this.#watch = watchPath(this.options.path, () => this.#look())
    this.#look()
  }

  /** Reads the file before and after each run and direct call, to know what was running when a change was made. */
  observe(chat: Chat): void {
    // An id is unique only within its chat.
    const chatId = this.#chats++
    watchWork(chat, {
      started: (id, mode) => this.#started(`${chatId} ${id}`, mode),
      ended: id => this.#ended(`${chatId} ${id}`),
    })
  }

  close(): void {
    this.#watch?.close()
    clearTimeout(this.#complaint)
  }

  #started(id: string, mode: AccessMode): void {
    this.#look()
    this.#reach.started(id, mode)
  }

  #ended(id: string): void {
    this.#look()
    this.#reach.ended(id)
  }

  #read(): Content {
    const { path } = this.options
    try {
      const bytes = readSavedBytes(path, catalog)
      return bytes ? decodeText(bytes) : null
    } catch (error) {
      return { problem: messageOf(error) }
    }
  }

  #look(): void {
    const content = this.#read()
    if (isDeepStrictEqual(content, this.#content)) return
    this.#content = content
    const reach = this.#reach.now()
    this.#inTurn(async () => this.#take(content, await reach)).catch((error: unknown) =>
      this.options.log(`warning: ${messageOf(error)}`),
    )
  }

  #take(content: Content, reach: Reach | undefined): void {
    const { path, log } = this.options
    if (content === null) return this.#complain(`${path} is gone.`)
    this.#doubt ??= reach
    if (typeof content !== 'string') return this.#complain(content.problem)
    let written: WrittenConfig
    try {
      written = parseWrittenConfig(content, path, catalog)
    } catch (error) {
      return this.#complain(messageOf(error))
    }
    clearTimeout(this.#complaint)
    this.#complaint = undefined

    const { policy, others = written.others } = this.#written
    const keys = Object.keys(others).filter(key => !isDeepStrictEqual(others[key], written.others[key]))
    const changes = new Map(
      Object.keys({ ...policy, ...written.policy })
        .map(pattern => [pattern, ruleFor(pattern, written.policy)] as const)
        .filter(([pattern, rule]) =>
          [policy, this.#inForce].every(rules => ruleFor(pattern, rules) !== rule),
        ),
    )
    if (changes.get('package_run') === 'allow' && changes.delete('package_run'))
      keys.push('policy.package_run')
    if (keys.length > 0) log(catalog.message('CONFIG_NEEDS_RESTART', { path, keys }))
    this.#carryOver(changes, this.#doubt)
    this.#written = written
    this.#doubt = undefined
    this.#tell()
  }

  #carryOver(changes: Map<string, ToolPolicy | undefined>, reach: Reach | undefined): void {
    const { path, log, onFollowed } = this.options
    const patterns = [...changes.keys()].filter(pattern =>
      loosens(this.#inForce, pattern, changes.get(pattern)),
    )
    if (reach && patterns.length > 0) {
      log(`warning: ${catalog.message('POLICY_NOT_FOLLOWED', { path, patterns, reach })}`)
      for (const pattern of patterns) changes.delete(pattern)
    }
    if (changes.size === 0) return
    this.#enforce(withChanges(this.#inForce, changes))
    log(`${path}: the policy is now ${changesInWords(changes)}`)
    onFollowed(withChanges({}, changes))
  }

  /** Once, until the file is good again. */
  #complain(problem: string): void {
    const say = (): void =>
      this.options.log(`warning: ${catalog.message('POLICY_KEPT', { problem: this.#problem })}`)
    this.#problem = problem
    this.#complaint ??= setTimeout(say, SAVING_MS).unref()
  }

  #enforce(rules: PolicyRules): void {
    this.#inForce = rules
    this.options.oda.setPolicy(rules)
    this.#tell()
  }

  #tell(): void {
    for (const listener of this.#listeners) listener()
  }
}
