import { isUtf8 } from 'node:buffer'
import type { Catalog } from '@oda/error-catalog'
import { formatPath, type Json } from '@oda/lossless-json'
import { isFraction, isObject, lossesIn, printsBack } from '@oda/lossless-json/internal'
import { clipEnd } from '@oda/util/internal'

/** Carries a refusal through the SDK to the handler of `tools/call`, which gives it to the agent as a result. */
const REFUSAL = 'oda/refusal'
const LITERAL_LENGTH = 60

/**
 * A client's message, or batch of them. A tool call whose arguments parsing has changed is marked as refused, so that
 * no tool acts on a rounded id. Throws if the bytes are not JSON.
 */
export function readRequest(bytes: Buffer, catalog: Catalog): Json {
  const text = bytes.toString().trim()
  const json = JSON.parse(text) as Json
  const messages = [json].flat()
  if (!isUtf8(bytes)) {
    for (const message of messages) refuse(message, () => catalog.message('GATEWAY_NOT_UTF8', {}))
  }
  for (const { kind, path, literal } of lossesIn(
    text,
    literal => printsBack(literal) || isFraction(literal),
  )) {
    const [index, params, member] = Array.isArray(json) ? path : [0, path[0], path[1]]
    if (params !== 'params' || member !== 'arguments') continue
    refuse(messages[Number(index)], () => {
      const about = { path: formatPath(path.slice(path.indexOf('arguments'))) }
      return kind === 'key'
        ? catalog.message('GATEWAY_KEY_REPEATED', about)
        : catalog.message('GATEWAY_NUMBER_INEXACT', { ...about, literal: clipEnd(literal, LITERAL_LENGTH) })
    })
  }
  return json
}

/** Why `readRequest` refused the call with these parameters, if it did. */
export function refusalOf({ _meta: meta }: { _meta?: unknown }): string | undefined {
  return isObject(meta) && typeof meta[REFUSAL] === 'string' ? meta[REFUSAL] : undefined
}

/** The first reason counts. */
function refuse(message: Json | undefined, reason: () => string): void {
  if (!isObject(message) || message.method !== 'tools/call' || !isObject(message.params)) return
  const { params } = message
  if (refusalOf(params) === undefined)
    params._meta = { ...(isObject(params._meta) && params._meta), [REFUSAL]: reason() }
}
