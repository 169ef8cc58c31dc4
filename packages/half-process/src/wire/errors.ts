import { type Code, isRefusal, messageOf, type ParamsOf, Refusal } from '@oda/error-catalog'
import { checkJson, type Json } from '@oda/lossless-json'
import { clipEnd, withoutUndefined } from '@oda/util/internal'
import type { WireError } from './frames.js'

const TEXT_LENGTH = 100_000
const CLASSES = [TypeError, RangeError, SyntaxError, ReferenceError, EvalError, URIError]

export const clipped = (text: string): string =>
  clipEnd(text, TEXT_LENGTH, missing => `… (${missing} more characters)`)

/** With those of its own properties that are plain data, such as `code`. */
export function errorToWire(thrown: unknown): WireError {
  const error = thrown instanceof Error ? thrown : undefined
  const details = Object.entries(error ?? {})
    .map(([name, detail]) => [name, withoutUndefined(detail).value as Json] as const)
    .filter(([, detail]) => !checkJson(detail))
  return {
    name: String(error?.name ?? 'Error'),
    message: clipped(messageOf(thrown)),
    stack: typeof error?.stack === 'string' ? clipped(error.stack) : undefined,
    isRefusal: isRefusal(thrown),
    details: Object.fromEntries(details),
  }
}

/** Its stack is the place of this call. */
export function errorFromWire({ name, message, isRefusal, details }: WireError): Error {
  const words = { message: () => message, fix: () => '' }
  const error: Error = isRefusal
    ? new Refusal(words, details.code as Code, details.params as ParamsOf<Code>)
    : new (CLASSES.find(kind => kind.name === name) ?? Error)(message)
  if (error.name !== name) error.name = name
  for (const [key, value] of Object.entries(details))
    Object.defineProperty(error, key, { value, enumerable: true, writable: true, configurable: true })
  return error
}
