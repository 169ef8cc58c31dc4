import { TextDecoder } from 'node:util'
import { isBinary, detectEncoding } from '@oda/util/internal'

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
export function decodeBody({ bytes, truncated }: Body, contentType: string): string | undefined {
  if (!/^text\/|json|xml\b|javascript|charset=/i.test(contentType) && isBinary(bytes)) return undefined
  const declared = declaredDecoder(bytes, contentType)
  // As a stream, a character that the cut split is held back. It also avoids a shortcut in some versions
  // of Node that decodes windows-1252 as Latin-1.
  const decodeWith = (decoder: TextDecoder): string =>
    decoder.decode(bytes, { stream: true }) + (truncated ? '' : decoder.decode())
  try {
    return decodeWith(declared ?? new TextDecoder(detectEncoding(bytes).encoding, { fatal: true }))
  } catch {
    return decodeWith(new TextDecoder('windows-1252'))
  }
}

/** A BOM outranks the header, which outranks the document. An unknown charset counts as none. */
function declaredDecoder(bytes: Buffer, contentType: string): TextDecoder | undefined {
  const detected = detectEncoding(bytes)
  const start = /^$|html|xml/i.test(contentType) ? bytes.toString('latin1', 0, DECLARATION_BYTES) : ''
  const labels = [
    detected.bomBytes > 0 ? detected.encoding : undefined,
    /charset\s*=\s*["']?([\w:.-]+)/i.exec(contentType)?.[1],
    /<(?:meta[^>]+charset|\?xml[^>]+encoding)\s*=\s*["']?(?!utf-16)([\w:.-]+)/i.exec(start)?.[1],
  ]
  for (const label of labels) {
    try {
      if (label) return new TextDecoder(label)
    } catch {}
  }
  return undefined
}
