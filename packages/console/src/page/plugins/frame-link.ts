import { defaultCatalog, messageOf, Refusal } from '@oda/error-catalog'
import { CLEANUP_MS } from '../../frame-limits.js'
import {
  type Facts,
  type FrameError,
  type FromFrame,
  fromFrameSchema,
  type Mounts,
  type Offer,
  type ToFrame,
} from '../../frame-wire.js'
import { api } from '../api.js'
import { PackageStorage } from './package-storage.js'

/** Which start of which package a frame belongs to. The page adds this to each call; the frame never names it. */
export interface FrameOwner {
  readonly chatId: string
  readonly pluginId: string
  readonly packageId: string
  readonly startId: string
}

/** What the page shows around a frame. */
export interface FrameState {
  readonly height?: number
  readonly failure?: string
  readonly mounts?: Mounts
  readonly offer?: Offer | undefined
}

interface Options {
  readonly owner: FrameOwner
  readonly source: string
  readonly facts: Facts
  readonly storageKey: string
  readonly onChange: (change: FrameState) => void
}

/** A half that throws in a loop reports this many errors a second. */
const ERRORS_PER_SECOND = 10
const ERROR_CHARACTERS = 8000
const MOST_WAITING_CALLS = 1000
const OPENABLE = /^(?:https?|mailto):/

/** Starts a browser half in a frame that has loaded, and does for it what a sandboxed frame cannot. */
export class FrameLink {
  readonly #port: MessagePort
  readonly #storage: PackageStorage
  #calling = new AbortController()
  #waitingCalls = 0
  #recentErrors = 0
  #onStopped: (() => void) | undefined

  constructor(
    frame: Window,
    private readonly options: Options,
  ) {
    const { port1, port2 } = new MessageChannel()
    const { source, facts, storageKey } = options
    this.#port = port1
    this.#storage = new PackageStorage(storageKey, (area, changes) =>
      this.send({ type: 'storage', area, changes }),
    )
    port1.onmessage = event => {
      const { data: message } = fromFrameSchema.safeParse(event.data)
      try {
        if (message) this.#receive(message)
      } catch (error) {
        this.report({ message: messageOf(error) })
      }
    }
    const stored = {
      localStorage: this.#storage.read('localStorage'),
      sessionStorage: this.#storage.read('sessionStorage'),
    }
    // A sandboxed frame has no origin to address.
    frame.postMessage({ type: 'start', source, facts, stored } satisfies ToFrame, '*', [port2])
  }

  send(message: ToFrame): void {
    this.#port.postMessage(message)
  }

  /** Resolves when the half's cleanups have run, or have had their time. */
  stop(): Promise<void> {
    this.#calling.abort()
    this.#calling = new AbortController()
    this.send({ type: 'stop' })
    return new Promise(resolve => {
      const timer = setTimeout(() => {
        this.report({ message: defaultCatalog.message('BROWSER_HALF_CLEANUP_TOO_SLOW', { ms: CLEANUP_MS }) })
        resolve()
      }, CLEANUP_MS)
      this.#onStopped = () => {
        clearTimeout(timer)
        resolve()
      }
    })
  }

  close(): void {
    this.#port.close()
    this.#storage.close()
    this.#calling.abort()
  }

  report({ message: whole, stack, line }: Omit<FrameError, 'type'>): void {
    if (this.#recentErrors >= ERRORS_PER_SECOND) return
    this.#recentErrors++
    const message = whole.slice(0, ERROR_CHARACTERS)
    this.options.onChange({ failure: line === undefined ? message : `${message} (line ${line})` })
    const error = { ...this.options.owner, message, stack: stack?.slice(0, ERROR_CHARACTERS) }
    // It fails only if the package or the server has gone, and then there is nobody to tell.
    void api('reportError', error)
      .catch(() => {})
      .then(() => setTimeout(() => this.#recentErrors--, 1000))
  }

  #receive(message: FromFrame): void {
    const { onChange } = this.options
    if (message.type === 'height') onChange({ height: message.pixels })
    if (message.type === 'mounts') onChange({ mounts: message })
    if (message.type === 'offer' && message.kind !== 'link') onChange({ offer: message })
    if (message.type === 'error') this.report(message)
    if (message.type === 'storage') this.#storage.write(message.area, message.changes)
    if (message.type === 'open') this.#open(message.url)
    if (message.type === 'stopped') this.#onStopped?.()
    if (message.type === 'call') {
      const { id, method, args } = message
      const { signal } = this.#calling
      this.#call(method, args, signal).then(
        value => signal.aborted || this.send({ type: 'answer', id, value }),
        // A call that a stop cut off gets no answer, which would only be reported as the half's fault.
        (error: unknown) =>
          signal.aborted || this.send({ type: 'answer', id, value: null, error: messageOf(error) }),
      )
    }
  }

  async #call(method: string, args: string, signal: AbortSignal): Promise<unknown> {
    if (this.#waitingCalls >= MOST_WAITING_CALLS)
      throw new Refusal(defaultCatalog, 'BROWSER_HALF_TOO_MANY_CALLS', { limit: MOST_WAITING_CALLS })
    const call = { ...this.options.owner, method, args: JSON.parse(args) as unknown }
    this.#waitingCalls++
    return api('callHandler', call, signal).finally(() => this.#waitingCalls--)
  }

  #open(address: string): void {
    const url = URL.canParse(address) ? new URL(address).href : ''
    if (!OPENABLE.test(url)) throw new Refusal(defaultCatalog, 'BROWSER_HALF_LINK_REFUSED', { url: address })
    // A click in the frame counts for the page too. Without one the browser would block the tab, and not say so here.
    if (navigator.userActivation.isActive) window.open(url, '_blank', 'noopener,noreferrer')
    else this.options.onChange({ offer: { type: 'offer', kind: 'link', text: url } })
  }
}
