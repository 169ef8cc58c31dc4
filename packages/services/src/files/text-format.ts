import { isAscii, isUtf8 } from 'node:buffer'
import { decode, type Detected, detectEncoding, HEAD_BYTES, isBinary, utf8CutBytes } from '@oda/util/internal'
import { BOM, builtInCodec, type Codec, holds } from './codec.js'
import type { Tell } from '../tell.js'

export interface Decoded {
  readonly text: string
  /** The codec that gave the text. */
  readonly codec: Codec
  /** Why the text may not be what the file's author wrote. */
  readonly flaw: 'cut' | 'not-unicode' | 'invalid' | 'is-utf8' | undefined
}

/** How one file stores text: as its BOM says, else in the encoding that the caller named, else as `decodeText` reads it. */
export class TextFormat {
  readonly codec: Codec
  readonly bomBytes: number
  /** The size of one code unit. */
  readonly unitBytes: number
  readonly isBinary: boolean
  readonly #named: Codec | undefined
  readonly #detected: Detected['encoding']
  /** Whether the file's start shows it to be UTF-8, which a part that is all ASCII cannot. */
  readonly #startsAsUtf8: boolean

  /** `start` is the whole file or its first chunk. */
  constructor(start: Buffer, named?: Codec) {
    const { encoding, bomBytes } = detectEncoding(start)
    const marked = [named, named?.bigEndian].find(codec => codec && startsWithBom(start, codec))
    const ordered = encoding === 'utf-16be' ? (named?.bigEndian ?? named) : named
    this.codec = marked ?? (bomBytes === 0 ? ordered : undefined) ?? builtInCodec(encoding)
    this.bomBytes = marked ? marked.encode(BOM).length : bomBytes
    this.unitBytes = this.codec.encode('\n').length
    this.isBinary = named ? this.codec.decode(start.subarray(0, HEAD_BYTES)).includes('\0') : isBinary(start)
    this.#named = named
    this.#detected = encoding
    this.#startsAsUtf8 = !isAscii(start.subarray(0, -1)) && utf8CutBytes(start) !== undefined
  }

  /** Whether the file's BOM overruled the encoding that the caller named. */
  get overrulesName(): boolean {
    return this.#named !== undefined && this.codec !== this.#named && this.codec !== this.#named.bigEndian
  }

  /** Decodes whole lines that follow the BOM. */
  decode(bytes: Buffer): Decoded {
    if (this.#named) {
      const text = this.codec.decode(bytes)
      const isLossy =
        text.includes('\ufffd') && !(holds(this.codec, BOM) && this.codec.encode(text).equals(bytes))
      const isMisnamed = this.unitBytes === 1 && !isAscii(bytes) && isUtf8(bytes) && text !== bytes.toString()
      const isCut = bytes.length % this.unitBytes !== 0
      const flaw = isMisnamed ? 'is-utf8' : isLossy ? 'invalid' : isCut ? 'cut' : undefined
      return { text, codec: this.codec, flaw }
    }
    const { text, encoding, isCut } = decode(bytes, this.#detected, this.#startsAsUtf8)
    const flaw = encoding === 'windows-1252' ? 'not-unicode' : isCut ? 'cut' : undefined
    return { text, codec: builtInCodec(encoding), flaw }
  }

  /** Decodes, and tells the caller whatever had to be assumed. */
  decodeAloud(bytes: Buffer, path: string, tell: Tell): Decoded {
    const decoded = this.decode(bytes)
    if (this.overrulesName) tell('FS_BOM_DECIDES', { path, encoding: this.codec.name })
    if (decoded.flaw) tellOfFlaw(tell, decoded.flaw, { paths: [path], total: 1 }, this.codec.name)
    return decoded
  }

  /** A character for each code unit of `bytes`, in which CR and LF are themselves. No encoding uses them inside a character. */
  unitsOf(bytes: Buffer): string {
    if (this.unitBytes === 1) return bytes.toString('latin1')
    const size = this.unitBytes
    const isLittleEndian = this.codec.encode('\n')[0] !== 0
    const units = Buffer.allocUnsafe(Math.floor(bytes.length / size))
    for (let index = 0; index < units.length; index++) {
      const unit = isLittleEndian
        ? bytes.readUIntLE(index * size, size)
        : bytes.readUIntBE(index * size, size)
      units[index] = Math.min(unit, 0xff)
    }
    return units.toString('latin1')
  }
}

export function tellOfFlaw(
  tell: Tell,
  flaw: NonNullable<Decoded['flaw']>,
  files: { paths: string[]; total: number },
  encoding: string,
): void {
  if (flaw === 'invalid') tell('FS_INVALID_BYTES', { ...files, encoding })
  else if (flaw === 'is-utf8') tell('FS_IS_UTF8', { ...files, encoding })
  else tell(flaw === 'cut' ? 'FS_CUT_CHARACTER' : 'FS_NOT_UNICODE', files)
}

export function startsWithBom(bytes: Buffer, codec: Codec): boolean {
  const bom = codec.encode(BOM)
  return holds(codec, BOM) && bom.equals(bytes.subarray(0, bom.length))
}
