import { isAscii, isUtf8 } from 'node:buffer'

/** `windows-1252` stands for every encoding that is not Unicode: each byte has a character of its own, so none is lost. */
export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1252'

/** What the first bytes of a text tell. Whether 8-bit text really is UTF-8 shows only when it is decoded. */
export interface Detected {
  readonly encoding: Exclude<Encoding, 'windows-1252'>
  readonly bomBytes: number
}

/** How much of a file is looked at to tell text from binary. */
export const HEAD_BYTES = 8192

export const asBuffer = (bytes: Uint8Array): Buffer =>
  Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)

/** Text as people save it: UTF-8 or UTF-16 in either byte order, without its BOM. Anything else is Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const buffer = asBuffer(bytes)
  const { encoding, bomBytes } = detectEncoding(buffer)
  return decode(buffer.subarray(bomBytes), encoding, bomBytes > 0).text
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
  return /^[\t\n\r -~]{3}[\t\n\r -\ufffd]*$/.test(decodeAs(head.subarray(0, 64), encoding))
}

/** Text has no NUL. Bytes that are not Unicode pass for text only if they have no other unusual control code either. */
export function isBinary(bytes: Buffer): boolean {
  const head = bytes.subarray(0, HEAD_BYTES)
  const { encoding } = detectEncoding(head)
  if (encoding !== 'utf-8') return decodeAs(head, encoding).includes('\0')
  if (head.includes(0)) return true
  if (utf8CutBytes(head) !== undefined) return false
  return head.some(byte => byte < 7 || (byte > 13 && byte < 32 && byte !== 0x1b))
}

/** How many bytes at the end are the start of a character that was cut off. Undefined if the bytes are not UTF-8. */
export function utf8CutBytes(bytes: Buffer): number | undefined {
  if (isUtf8(bytes)) return 0
  return [1, 2, 3].find(cut => {
    const lead = bytes.at(-cut) ?? 0
    // The start of one character decodes to one U+FFFD.
    const isStart = lead >= 0xc2 && lead <= 0xf4 && bytes.subarray(-cut).toString() === '\ufffd'
    return isStart && isUtf8(bytes.subarray(0, -cut))
  })
}

/**
 * Decodes bytes that follow the BOM, and says in which encoding, and whether they end inside a character.
 * ASCII and then one high byte, as in `caf\xe9`, counts as cut UTF-8 only if the rest of the file `isUtf8Elsewhere`.
 */
export function decode(
  bytes: Buffer,
  declared: Detected['encoding'],
  isUtf8Elsewhere = false,
): { text: string; encoding: Encoding; isCut: boolean } {
  const cut = declared === 'utf-8' ? utf8CutBytes(bytes) : bytes.length % 2
  const isLoneByte = declared === 'utf-8' && cut === 1 && !isUtf8Elsewhere && isAscii(bytes.subarray(0, -1))
  const encoding = cut === undefined || isLoneByte ? 'windows-1252' : declared
  return { text: decodeAs(bytes, encoding), encoding, isCut: encoding === declared && cut !== 0 }
}

/** Invalid UTF-8 becomes U+FFFD. An odd last byte of UTF-16 is left out. */
export function decodeAs(bytes: Buffer, encoding: Encoding): string {
  // Node keeps a long Latin-1 string outside the heap, where it is freed sooner.
  if (encoding === 'utf-8') return bytes.toString(isAscii(bytes) ? 'latin1' : 'utf8')
  if (encoding === 'windows-1252') return decodeWindows1252(bytes)
  const units = bytes.subarray(0, bytes.length - (bytes.length % 2))
  return (encoding === 'utf-16le' ? units : Buffer.from(units).swap16()).toString('utf16le')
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

/** Half of a surrogate pair, which no file can hold as text. */
export function loneSurrogateIn(text: string): string | undefined {
  return /\p{Surrogate}/u.exec(text)?.[0]
}

/** As in `U+00A0`. */
export function codePointName(character: string): string {
  return `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`
}
