/** The times, ids, mode and size with which an entry starts. */
const STAT_BYTES = 40
const HEADER_BYTES = 12
const EXTENDED = 0x4000
const NAME_LENGTH = 0xfff

/**
 * The paths in a git index of version 2, 3 or 4, as gitformat-index(5) describes it, and the folders above them,
 * each ending in a slash. Git itself is not asked, since a repository's config can make it run any command.
 */
export function trackedPaths(index: Buffer): Set<string> {
  const tracked = new Set<string>()
  // The index does not say whether its hashes are SHA-1 or SHA-256. Only the right size makes its entries add up.
  for (const name of namesIn(index, 20) ?? namesIn(index, 32) ?? []) {
    tracked.add(name)
    for (let at = name.indexOf('/'); at !== -1; at = name.indexOf('/', at + 1))
      tracked.add(name.slice(0, at + 1))
  }
  return tracked
}

function namesIn(index: Buffer, hashBytes: number): string[] | undefined {
  if (index.length < HEADER_BYTES || index.toString('latin1', 0, 4) !== 'DIRC') return undefined
  const sharesPrefixes = index.readUInt32BE(4) === 4
  const names: string[] = []
  let name: Buffer = Buffer.alloc(0)
  for (let entry = HEADER_BYTES, left = index.readUInt32BE(8); left > 0; left--) {
    let at = entry + STAT_BYTES + hashBytes
    if (at + 2 > index.length) return undefined
    const flags = index.readUInt16BE(at)
    at += flags & EXTENDED ? 4 : 2
    // Version 4 gives the number of bytes to drop from the end of the last name, and then what to add.
    let dropped = sharesPrefixes ? -1 : name.length
    for (let more = sharesPrefixes; more; at++) {
      const byte = index[at] ?? 0
      dropped = (dropped + 1) * 0x80 + (byte & 0x7f)
      more = byte >= 0x80
    }
    const end = index.indexOf(0, at)
    name = Buffer.concat([name.subarray(0, name.length - dropped), index.subarray(at, end)])
    if (end === -1 || name.length !== (flags & NAME_LENGTH)) return undefined
    names.push(name.toString())
    // Earlier versions pad an entry with NULs to a multiple of eight bytes.
    entry = sharesPrefixes ? end + 1 : entry + ((end - entry + 8) & ~7)
  }
  return names
}
