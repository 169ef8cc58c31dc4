import { messageOf } from '@oda/error-catalog'
import { fromFrameSchema, type ToFrame } from '../../frame-wire.js'
import { api } from '../api.js'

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

/** Starts a browser half in a frame that has loaded, and carries its calls and errors to the server. */
export function linkFrame(
  frame: Window,
  owner: FrameOwner,
  start: Extract<ToFrame, { type: 'start' }>,
  onHeight: (pixels: number) => void,
): FrameLink {
  const { port1: port, port2 } = new MessageChannel()
  const send = (message: ToFrame): void => port.postMessage(message)
  let recentErrors = 0
  port.onmessage = event => {
    const { data: message } = fromFrameSchema.safeParse(event.data)
    if (message?.type === 'height') onHeight(message.pixels)
    if (message?.type === 'call') {
      const { id, method, args } = message
      const answer = async (): Promise<unknown> =>
        api('callHandler', { ...owner, method, args: JSON.parse(args) })
      answer().then(
        value => send({ type: 'answer', id, value }),
        (error: unknown) => send({ type: 'answer', id, value: null, error: messageOf(error) }),
      )
    }
    if (message?.type === 'error' && recentErrors < ERRORS_PER_SECOND) {
      recentErrors++
      setTimeout(() => recentErrors--, 1000)
      const error = {
        message: message.message.slice(0, ERROR_CHARACTERS),
        stack: message.stack?.slice(0, ERROR_CHARACTERS),
      }
      // It fails only if the package or the server has gone, and then there is nobody to tell.
      api('reportError', { ...owner, ...error }).catch(() => {})
    }
  }
  // A sandboxed frame has no origin to address.
  frame.postMessage(start, '*', [port2])
  return { send, close: () => port.close() }
}
