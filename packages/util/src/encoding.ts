import { isUtf8 } from 'node:buffer'

/** `windows-1252` stands for every encoding that is not Unicode: each byte has a character of its own, so none is lost. */
export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1252'

/** What the first bytes of a text tell. Whether 8-bit text really is UTF-8 shows only when it is decoded. */
export interface Detected {
  readonly encoding: Exclude<Encoding, 'windows-1252'>
  readonly bomBytes: number
}

/** How much of a file is looked at to tell text from binary. */
export const HEAD_BYTES = 8192

const LINE_FEED = 0x0a

export const asBuffer = (bytes: Uint8Array): Buffer =>
  Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)

/** Text as people save it: UTF-8 or UTF-16 in either byte order, without its BOM. Anything else is Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const buffer = asBuffer(bytes)
  const { encoding, bomBytes } = detectEncoding(buffer)
  return decode(buffer.subarray(bomBytes), encoding).text
}

export function detectEncoding(head: Buffer): Detected {
  if (head[0] === 0xef && head[1] === 0xbb && head[2] === 0xbf) return { encoding: 'utf-8', bomBytes: 3 }
  if (head[0] === 0xff && head[1] === 0xfe) return { encoding: 'utf-16le', bomBytes: 2 }
  if (head[0] === 0xfe && head[1] === 0xff) return { encoding: 'utf-16be', bomBytes: 2 }
  if (head[1] === 0 && startsAsAscii(head, 'utf-16le')) return { encoding: 'utf-16le', bomBytes: 0 }
  if (head[0] === 0 && startsAsAscii(head, 'utf-16be')) return { encoding: 'utf-16be', bomBytes: 0 }
  return { encoding: 'utf-8', bomBytes: 0 }
}

function startsAsAscii(head: Buffer, encoding: Detected['encoding']): boolean {
  return /^[\t\n\r -~]{3}[\t\n\r -\ufffd]*$/.test(decode(head.subarray(0, 64), encoding).text)
}

/** Text has no NUL. Bytes that are not Unicode pass for text only if they have no other unusual control code either. */
export function isBinary(bytes: Buffer): boolean {
  const head = bytes.subarray(0, HEAD_BYTES)
  const { encoding } = detectEncoding(head)
  if (encoding !== 'utf-8') return decode(head, encoding).text.includes('\0')
  if (head.includes(0)) return true
  // A full head may end inside a character.
  const ends = head.length === HEAD_BYTES ? [0, 1, 2, 3] : [0]
  if (ends.some(cut => isUtf8(head.subarray(0, head.length - cut)))) return false
  return head.some(byte => byte < 7 || (byte > 13 && byte < 32 && byte !== 0x1b))
}

/** Decodes bytes that follow the BOM, and says which encoding gives the same bytes back. */
export function decode(bytes: Buffer, declared: Detected['encoding']): { text: string; encoding: Encoding } {
  if (declared === 'utf-8') {
    if (isUtf8(bytes)) return { text: bytes.toString(), encoding: 'utf-8' }
    return { text: decodeWindows1252(bytes), encoding: 'windows-1252' }
  }
  const units = bytes.subarray(0, bytes.length - (bytes.length % 2))
  const littleEndian = declared === 'utf-16le' ? units : Buffer.from(units).swap16()
  return { text: littleEndian.toString('utf16le'), encoding: declared }
}

export function encode(text: string, encoding: Encoding): Buffer {
  if (encoding === 'windows-1252') return encodeWindows1252(text)
  return encoding === 'utf-16be' ? Buffer.from(text, 'utf16le').swap16() : Buffer.from(text, encoding)
}

/** Without `stream`, some versions of Node take a short cut and decode Latin-1. */
function decodeWindows1252(bytes: Uint8Array): string {
  return new TextDecoder('windows-1252').decode(bytes, { stream: true })
}

/** `text` has only characters that `decodeWindows1252` gives. */
function encodeWindows1252(text: string): Buffer {
  const characters = decodeWindows1252(Uint8Array.from({ length: 256 }, (_, byte) => byte))
  const byteOf = new Uint8Array(0x10000)
  for (let byte = 0; byte < 256; byte++) byteOf[characters.charCodeAt(byte)] = byte
  const bytes = Buffer.allocUnsafe(text.length)
  for (let at = 0; at < text.length; at++) bytes[at] = byteOf[text.charCodeAt(at)] ?? 0
  return bytes
}

/** The index just past the first line feed at or after `from`, or -1. `bytes` starts on a character. */
export function endOfLine(bytes: Buffer, from: number, encoding: Detected['encoding']): number {
  for (let at = bytes.indexOf(LINE_FEED, from); at !== -1; at = bytes.indexOf(LINE_FEED, at + 1)) {
    if (encoding === 'utf-8') return at + 1
    if (encoding === 'utf-16le' && at % 2 === 0 && bytes[at + 1] === 0) return at + 2
    if (encoding === 'utf-16be' && at % 2 === 1 && bytes[at - 1] === 0) return at + 1
  }
  return -1
}

/** Half of a surrogate pair, which no file can hold as text. */
export function loneSurrogateIn(text: string): string | undefined {
  return /\p{Surrogate}/u.exec(text)?.[0]
}

/** As in `U+00A0`. */
export function codePointName(character: string): string {
  return `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`
}
