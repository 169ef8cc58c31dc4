import { type Catalog, Refusal } from '@oda/error-catalog'
import { codePointName, decodeAs, type Encoding, encode, loneSurrogateIn } from '@oda/util/internal'

/** Turns bytes into text and back in one encoding. Neither direction treats a BOM specially. */
export interface Codec {
  readonly name: string
  /** Bytes that are not valid become U+FFFD. */
  decode(bytes: Buffer): string
  encode(text: string): Buffer
  /** For `utf-16` and `utf-32`, whose names leave the byte order to a BOM. The codec itself is little-endian. */
  readonly bigEndian?: Codec
}

/** iconv-lite also knows these, in which a character's bytes depend on what came before it. */
const NOT_CHARACTER_SETS = /^(base64|hex|.*utf7.*)$/

/** The codec for an encoding that a caller named. iconv-lite is loaded by the first such call. */
export async function loadCodec(name: string, catalog: Catalog): Promise<Codec> {
  const { default: iconv } = await import('iconv-lite')
  const key = name.toLowerCase().replace(/[^0-9a-z]/g, '')
  if (!iconv.encodingExists(key) || NOT_CHARACTER_SETS.test(key)) {
    throw new Refusal(catalog, 'FS_UNKNOWN_ENCODING', { encoding: name })
  }
  const codecFor = (label: string): Codec => ({
    name,
    decode: bytes => iconv.decode(bytes, label, { stripBOM: false }),
    encode: text => iconv.encode(text, label, { addBOM: false }),
  })
  if (!/^(utf16|utf32|ucs4)$/.test(key)) return codecFor(key)
  return { ...codecFor(`${key}le`), bigEndian: codecFor(`${key}be`) }
}

/** The codec for an encoding that needs no naming. */
export function builtInCodec(encoding: Encoding): Codec {
  return {
    name: encoding.toUpperCase(),
    decode: bytes => decodeAs(bytes, encoding),
    encode: text => encode(text, encoding),
  }
}

export const BOM = '\ufeff'

export const holds = (codec: Codec, text: string): boolean => codec.decode(codec.encode(text)) === text

/** The first character of `text` that would not be read back as it was written. */
export function unfitCharacterIn(text: string, codec: Codec): string | undefined {
  // iconv-lite writes U+FFFD as a byte that the encoding leaves undefined, which it then reads as U+FFFD.
  if (text.includes('\ufffd') && !holds(codec, BOM)) return '\ufffd'
  const broken = loneSurrogateIn(text)
  if (broken || holds(codec, text)) return broken
  return [...new Set(text)].find(character => !holds(codec, character)) ?? text[0]
}

export function unencodable(catalog: Catalog, path: string, character: string, encoding: string): Refusal {
  return new Refusal(catalog, 'FS_UNENCODABLE', { path, character: codePointName(character), encoding })
}
