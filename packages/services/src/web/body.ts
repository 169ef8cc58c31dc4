import { isAscii } from 'node:buffer'
import { TextDecoder } from 'node:util'
import { decode, detectEncoding, isBinary } from '@oda/util/internal'
import type { Tell } from '../tell.js'

/** Where the HTML standard says a page must have declared its charset. */
const DECLARATION_BYTES = 1024

export interface Body {
  readonly bytes: Buffer
  readonly truncated: boolean
}

/** The stream is already decompressed and is pulled as it is read, so the bound holds for compressed bodies too. */
export async function readBody(response: Response, maxBytes: number): Promise<Body> {
  const chunks: Uint8Array[] = []
  let size = 0
  for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
    chunks.push(chunk)
    size += chunk.length
    if (size > maxBytes) break
  }
  return { bytes: Buffer.concat(chunks, Math.min(size, maxBytes)), truncated: size > maxBytes }
}

/** The text of a body, or undefined if it is binary. */
export function decodeBody(body: Body, contentType: string, tell: Tell): string | undefined {
  const looksBinary = isBinary(body.bytes)
  if (looksBinary && !/^text\/|json|xml\b|javascript|charset=/i.test(contentType)) return undefined
  const declared = declaredCharset(body.bytes, contentType, tell)
  const charset = declared ?? detectEncoding(body.bytes).encoding
  if (looksBinary && !charset.startsWith('utf-16')) tell('WEB_BODY_LOOKS_BINARY', { contentType })
  const exact = decodeExactly(body, charset)
  if (exact !== undefined) return exact
  if (declared === undefined && !decode(body.bytes, 'utf-8').isCut) {
    tell('WEB_BODY_NOT_UTF8', {})
    return decodeWith(new TextDecoder('windows-1252'), body)
  }
  tell('WEB_BODY_DAMAGED', { charset })
  return decodeWith(new TextDecoder(charset), body)
}

/**
 * Decoding as a stream holds back a character that our own cut split. It also avoids a shortcut in some versions of
 * Node that decodes Windows-1252 as Latin-1.
 */
function decodeWith(decoder: TextDecoder, { bytes, truncated }: Body): string {
  return decoder.decode(bytes, { stream: true }) + (truncated ? '' : decoder.decode())
}

/** Undefined if a byte is not valid in `charset`. */
function decodeExactly(body: Body, charset: string): string | undefined {
  try {
    return decodeWith(new TextDecoder(charset, { fatal: true }), body)
  } catch {
    return undefined
  }
}

/** A BOM outranks the header, which outranks the document. An unknown charset counts as none. */
function declaredCharset(bytes: Buffer, contentType: string, tell: Tell): string | undefined {
  const detected = detectEncoding(bytes)
  const start = /^$|html|xml/i.test(contentType) ? bytes.toString('latin1', 0, DECLARATION_BYTES) : ''
  const labels = [
    detected.bomBytes > 0 ? detected.encoding : undefined,
    /charset\s*=\s*["']?([\w:.-]+)/i.exec(contentType)?.[1],
    /<(?:meta[^>]+charset|\?xml[^>]+encoding)\s*=\s*["']?(?!utf-16)([\w:.-]+)/i.exec(start)?.[1],
  ]
  for (const charset of labels.filter(label => label !== undefined)) {
    try {
      return new TextDecoder(charset).encoding
    } catch {
      if (!isAscii(bytes)) tell('WEB_CHARSET_UNKNOWN', { charset })
    }
  }
  return undefined
}
