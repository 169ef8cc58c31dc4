import type { BigIntStats } from 'node:fs'
import { BOM, type Codec } from './codec.js'
import type { Operation } from './operation.js'
import { startsWithBom, TextFormat } from './text-format.js'

/** The bytes of a write. In a named encoding a BOM is kept if the file had one, and added if the name needs one. */
export function bytesToWrite(text: string, named: Codec | undefined, before: Buffer | undefined): Buffer {
  if (!named) return Buffer.from(text)
  const marked = [named, named.bigEndian].find(codec => codec && before && startsWithBom(before, codec))
  const addsBom = (marked ?? named.bigEndian) !== undefined && !text.startsWith(BOM)
  return (marked ?? named).encode(addsBom ? BOM + text : text)
}

/** Tells how a write changed the way a text file is stored, which a caller who read it as text did not see. */
export function tellOfNewFormat({ target, codec, tell }: Operation, before: Buffer, text: string): void {
  const { path } = target
  const format = new TextFormat(before, codec)
  const former = format.decode(before.subarray(format.bomBytes))
  if (!codec && former.flaw === 'not-unicode') tell('FS_NOW_UTF8', { path })
  else if (!codec && (format.unitBytes > 1 || (format.bomBytes > 0 && !text.startsWith(BOM)))) {
    tell('FS_NOW_UTF8', { path, encoding: format.codec.name.toLowerCase() })
  }
  const [was, is] = [onlyLineEndOf(former.text), onlyLineEndOf(text)]
  if (was && is && was !== is) tell('FS_LINE_ENDS_CHANGED', { path, was, is })
}

/** Tells what a file lost by being replaced with a new one. */
export function tellOfLosses({ target, tell }: Operation, before: BigIntStats, after: BigIntStats): void {
  const { path } = target
  if (before.nlink > 1n) tell('FS_HARD_LINK_BROKEN', { path })
  if (before.mode !== after.mode || before.uid !== after.uid || before.gid !== after.gid) {
    tell('FS_PERMISSIONS_CHANGED', { path, was: permissionsOf(before), is: permissionsOf(after) })
  }
}

const permissionsOf = ({ mode, uid, gid }: BigIntStats): string =>
  `${(mode & 0o7777n).toString(8)} ${uid}:${gid}`

const LINE_ENDS = { CRLF: /\r\n/, CR: /\r(?!\n)/, LF: /(?<!\r)\n/ }

function onlyLineEndOf(text: string): string | undefined {
  const used = Object.entries(LINE_ENDS).filter(([, end]) => end.test(text))
  return used.length === 1 ? used[0]?.[0] : undefined
}
