import { checkJson, type Json } from '@oda/lossless-json'
import { changeNotices, keepDigits, mapStrings } from '@oda/lossless-json/internal'
import { decodeBody } from '@oda/services/internal'
import { isJsonType, isTextType } from '../media-types.js'
import type { Calling } from './call.js'
import type { Answer } from './exchange.js'

/**
 * What a program gets of a body: JSON parsed, other text as it is, any other bytes as base64, and none as `null`.
 * Where the description `expectsJson`, that counts for more than the type: many servers send JSON under another.
 */
export function valueOf({ response, bytes }: Answer, expectsJson: boolean, calling: Calling): Json {
  const { setup, tell } = calling
  const contentType = response.headers.get('content-type') ?? ''
  const isJson = isJsonType(contentType)
  if (bytes.length === 0)
    return /^text\//i.test(contentType) && !expectsJson && response.status === 200 ? '' : null
  const looksLikeJson = /^\s*[[{]/.test(bytes.toString('latin1', 0, 100))
  const mayBeText = contentType === '' || isTextType(contentType) || (expectsJson && looksLikeJson)
  const text = mayBeText ? decodeBody({ bytes, truncated: false }, contentType, tell) : undefined
  let isMasked = false
  const masked = (part: string): string => {
    const rest = setup.mask(part)
    if (rest !== part && !isMasked) tell('API_SECRET_MASKED', {})
    isMasked ||= rest !== part
    return rest
  }
  if (text === undefined)
    return { base64: Buffer.from(masked(bytes.toString('latin1')), 'latin1').toString('base64'), contentType }

  const parsed = isJson || (expectsJson && looksLikeJson) ? parse(text, calling) : undefined
  if (parsed === undefined && (isJson || (expectsJson && /html/i.test(contentType))))
    tell('API_BODY_NOT_JSON', { contentType })
  return mapStrings(parsed === undefined ? text : parsed, masked)
}

/** `undefined` if `text` is not JSON, or not JSON that a program can be given. */
function parse(text: string, { setup, notice }: Calling): Json | undefined {
  let value: Json
  try {
    value = JSON.parse(text) as Json
  } catch {
    return undefined
  }
  const { text: exact, changes } = keepDigits(text)
  if (exact !== text) value = JSON.parse(exact) as Json
  if (checkJson(value)) return undefined
  changeNotices(changes, setup.catalog).forEach(notice)
  return value
}
