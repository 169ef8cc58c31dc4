import { messageOf } from '@oda/error-catalog'
import type { FrameError } from '../frame-wire.js'

const FILE = 'browser.js'
const HAND_OVER = 'odaHalf'
// With no line break, so that the half's lines keep their numbers. The inner function lets it redeclare these names.
const OPENING = `document.currentScript.${HAND_OVER} = (React, host, styles) => async function () {`
const OWN_FRAME = /^\s*(?:at (?:(.*) \()?|(.*)@)(?:async )?browser\.js:(\d+):(\d+)\)?$/gm

type Body = (...scope: unknown[]) => () => Promise<unknown>

/** Compiles in a script element, which unlike `eval` says where a syntax error is. That error goes to the window. */
export function compile(source: string): Body | undefined {
  const script = document.createElement('script')
  script.id = FILE
  script.textContent = `${OPENING}${source.replace(/^\ufeff?#!/, '//')}\n}\n//# sourceURL=${FILE}`
  document.head.appendChild(script).remove()
  return Reflect.get(script, HAND_OVER) as Body | undefined
}

/** An uncaught error. The event knows the place of a syntax error, and of a thrown value that has no stack. */
export function describeUncaught(event: ErrorEvent): FrameError {
  const isCompiling = document.currentScript?.id === FILE
  const place = isCompiling || event.filename === FILE ? `at ${FILE}:${event.lineno}:${event.colno}` : ''
  const error: unknown = isCompiling
    ? new SyntaxError(messageOf(event.error).replace(/^Failed to execute .*?: /, ''))
    : (event.error ?? event.message)
  return describeError(error, [place])
}

function ownFrames(stack: string): { line: number; text: string }[] {
  return Array.from(stack.matchAll(OWN_FRAME), ([, name, otherName, line, column]) => {
    const place = `${FILE}:${line}:${Number(column) - (line === '1' ? OPENING.length : 0)}`
    const caller = (name ?? otherName)?.replace(/^.*odaHalf.*$/, '')
    return { line: Number(line), text: `    at ${caller ? `${caller} (${place})` : place}` }
  })
}

/** An error with only the half's own stack frames. If it has none, they come from the first of `otherStacks` that has. */
export function describeError(error: unknown, otherStacks: readonly string[]): FrameError {
  const message = messageOf(error)
  const isError = error instanceof Error
  const frames = [(isError && error.stack) || '', ...otherStacks].map(ownFrames).find(own => own.length > 0)
  const heading = isError ? `${error.name}: ${message}` : message
  return {
    type: 'error',
    message,
    stack: frames && [heading, ...frames.map(frame => frame.text)].join('\n'),
    line: frames?.[0]?.line,
  }
}
