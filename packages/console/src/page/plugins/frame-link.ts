import { defaultCatalog, messageOf, Refusal } from '@oda/error-catalog'
import { fromFrameSchema, type ToFrame } from '../../frame-wire.js'
import { api } from '../api.js'
import { createLanes } from './lanes.js'

/** Which start of which package a frame belongs to. The page adds this to each call; the frame never names it. */
export interface FrameOwner {
  readonly chatId: string
  readonly pluginId: string
  readonly packageId: string
  readonly startId: string
}

export interface FrameLink {
  send(message: ToFrame): void
  close(): void
}

/** A half that throws in a loop reports this many errors a second. */
const ERRORS_PER_SECOND = 10
const ERROR_CHARACTERS = 8000
const MOST_WAITING_CALLS = 1000
/** Fewer than all frames have together, so that one slow half leaves a lane to the others. */
const LANES_PER_FRAME = 2

// A browser opens six connections to a server. The events take one, and one stays free for Stop and for answers.
const callLanes = createLanes(3)
const errorLane = createLanes(1)

/** Starts a browser half in a frame that has loaded, and carries its calls and errors to the server. */
export function linkFrame(
  frame: Window,
  owner: FrameOwner,
  start: Extract<ToFrame, { type: 'start' }>,
  onHeight: (pixels: number) => void,
  onError: (message: string) => void,
): FrameLink {
  const { port1: port, port2 } = new MessageChannel()
  const send = (message: ToFrame): void => port.postMessage(message)
  const ownLanes = createLanes(LANES_PER_FRAME)
  const closing = new AbortController()
  let waitingCalls = 0
  let recentErrors = 0

  async function call(method: string, args: string): Promise<unknown> {
    if (waitingCalls >= MOST_WAITING_CALLS)
      throw new Refusal(defaultCatalog, 'BROWSER_HALF_TOO_MANY_CALLS', { limit: MOST_WAITING_CALLS })
    const request = (): Promise<unknown> =>
      api('callHandler', { ...owner, method, args: JSON.parse(args) }, closing.signal)
    waitingCalls++
    return ownLanes(() => callLanes(request)).finally(() => waitingCalls--)
  }

  port.onmessage = event => {
    const { data: message } = fromFrameSchema.safeParse(event.data)
    if (message?.type === 'height') onHeight(message.pixels)
    if (message?.type === 'call') {
      const { id, method, args } = message
      call(method, args).then(
        value => send({ type: 'answer', id, value }),
        (error: unknown) => send({ type: 'answer', id, value: null, error: messageOf(error) }),
      )
    }
    if (message?.type === 'error' && recentErrors < ERRORS_PER_SECOND) {
      recentErrors++
      const error = {
        message: message.message.slice(0, ERROR_CHARACTERS),
        stack: message.stack?.slice(0, ERROR_CHARACTERS),
      }
      onError(error.message)
      // It fails only if the package or the server has gone, and then there is nobody to tell.
      void errorLane(() => api('reportError', { ...owner, ...error }))
        .catch(() => {})
        .then(() => setTimeout(() => recentErrors--, 1000))
    }
  }
  // A sandboxed frame has no origin to address.
  frame.postMessage(start, '*', [port2])
  return {
    send,
    close() {
      port.close()
      closing.abort()
    },
  }
}
