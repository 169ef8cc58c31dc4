import { checkJson, type Json } from '@oda/lossless-json'
import { keepDigits, mapStrings } from '@oda/lossless-json/internal'
import type { Redact } from '@oda/protocol'
import { decodeBody, type Tell } from '@oda/services/internal'
import { isJsonType, isTextType } from '../media-types.js'
import type { Answer } from './exchange.js'

interface Reading {
  /** Many servers send JSON under another type. */
  readonly expectsJson: boolean
  readonly mask: Redact
  readonly tell: Tell
}

/** What a program gets of a body: JSON parsed, other text as it is, any other bytes as base64, and none as `null`. */
export function valueOf({ response, bytes }: Answer, { expectsJson, mask, tell }: Reading): Json {
  const contentType = response.headers.get('content-type') ?? ''
  const isJson = isJsonType(contentType)
  if (bytes.length === 0)
    return /^text\//i.test(contentType) && !expectsJson && response.status === 200 ? '' : null
  const looksLikeJson = /^\s*[[{]/.test(bytes.toString('latin1', 0, 100))
  const mayBeText = contentType === '' || isTextType(contentType) || (expectsJson && looksLikeJson)
  const text = mayBeText ? decodeBody({ bytes, truncated: false }, contentType, tell) : undefined
  if (text === undefined) return { base64: bytes.toString('base64'), contentType }

  const parsed = isJson || (expectsJson && looksLikeJson) ? parse(text, tell) : undefined
  if (parsed === undefined && (isJson || (expectsJson && /html/i.test(contentType))))
    tell('API_BODY_NOT_JSON', { contentType })
  let isMasked = false
  const value = mapStrings(parsed === undefined ? text : parsed, part => {
    const masked = mask(part)
    isMasked ||= masked !== part
    return masked
  })
  if (isMasked) tell('API_SECRET_MASKED', {})
  return value
}

/** `undefined` if `text` is not JSON, or not JSON that a program can be given. */
function parse(text: string, tell: Tell): Json | undefined {
  let value: Json
  try {
    value = JSON.parse(text) as Json
  } catch {
    return undefined
  }
  const { text: exact, changes } = keepDigits(text)
  if (exact !== text) value = JSON.parse(exact) as Json
  if (checkJson(value)) return undefined
  for (const [code, paths] of [
    ['SERVER_NUMBERS_QUOTED', changes.quoted],
    ['SERVER_MINUS_ZERO', changes.zeroed],
    ['SERVER_KEYS_REPEATED', changes.repeated],
  ] as const) {
    if (paths.length > 0) tell(code, { paths: paths.join(', ') || 'the top' })
  }
  return value
}
