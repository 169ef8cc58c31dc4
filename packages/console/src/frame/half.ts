import { defaultCatalog, Refusal } from '@oda/error-catalog'
import { createRoot } from 'react-dom/client'
import type { Facts } from '../frame-wire.js'
import { createContext, Events } from './context.js'
import { Effects } from './effects.js'
import type { Host } from './host.js'
import { createLocale } from './locale.js'
import { ReactForHalf } from './react-for-half.js'
import { createSlotProps } from './slot-props.js'
import { Slots } from './slots.js'
import { compile } from './source.js'
import type { Store } from './store.js'
import { BASE_STYLES, insertStyles } from './styles.js'
import { createTheme } from './theme.js'
import { createTimer } from './timers.js'

/** A browser half in its frame, from its start to its cleanups. */
export class Half {
  readonly slots: Slots
  readonly #react = new ReactForHalf()
  readonly #effects = new Effects()
  readonly #stopped = new AbortController()
  readonly #services: Record<string, unknown>
  readonly #context: object

  constructor(
    container: Element,
    private readonly host: Host,
    facts: Store<Facts>,
  ) {
    const useProps = createSlotProps(facts, (kind, text) => host.send({ type: 'offer', kind, text }))
    const root = createRoot(container, {
      onCaughtError: (error, { componentStack }) =>
        host.report(error, ...this.#react.stacksOf(error, componentStack)),
    })
    this.slots = new Slots(root, host, useProps, facts.get().call?.name)
    const events = new Events()
    const timer = createTimer(this.#stopped.signal)
    const locale = createLocale(events)
    // A label that is a function may now give other words.
    locale.subscribe(this.slots.refresh)
    const effect = this.#effects.add
    // Every slot exists from the start.
    const slots = {
      register: this.slots.register,
      inject: (_name: string, work: () => unknown) => effect(work),
    }
    this.#services = { slots, timer, locale, theme: createTheme(facts, events) }
    const { on, once, emit } = events
    this.#context = createContext({ ...timer, on, once, emit, effect }, this.#services)
    insertStyles(BASE_STYLES)
  }

  async run(source: string): Promise<void> {
    const body = compile(source)
    if (!body) return
    const plugin = await body(this.#react.api, { call: this.host.call }, { insert: insertStyles })()
    const isObject = typeof plugin === 'object' && plugin !== null && 'apply' in plugin
    const apply = isObject ? plugin.apply : plugin
    if (typeof apply !== 'function') throw new Refusal(defaultCatalog, 'BROWSER_HALF_NO_PLUGIN', {})
    const inject: unknown = Reflect.get(Object(plugin), 'inject') ?? []
    // Nothing outside the frame provides services, so one that is missing now would be waited for in vain.
    for (const name of [inject].flat().map(String))
      if (!Object.hasOwn(this.#services, name))
        throw new Refusal(defaultCatalog, 'BROWSER_HALF_UNKNOWN_SERVICE', { name })
    if (this.#stopped.signal.aborted) return
    const cleanup: unknown = await Reflect.apply(apply, plugin, [this.#context])
    this.#effects.add(() => cleanup)
  }

  async stop(): Promise<void> {
    this.#stopped.abort()
    this.slots.unmount()
    await this.#effects.undoAll()
  }
}
