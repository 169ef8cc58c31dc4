const continues = (byte: number | undefined): boolean => byte !== undefined && (byte & 0xc0) === 0x80

/** UTF-8 without the rest of a character that began before it. */
export function withoutCutStart(bytes: Buffer): Buffer {
  let start = 0
  while (start < 3 && continues(bytes[start])) start++
  return bytes.subarray(start)
}

/** UTF-8 without the start of a character that goes on after it. */
export function withoutCutEnd(bytes: Buffer): Buffer {
  let count = 1
  while (count < 4 && continues(bytes.at(-count))) count++
  // A leading byte has as many high bits set as its character has bytes.
  const needed = Math.clz32(~((bytes.at(-count) ?? 0) << 24))
  return needed > count && needed <= 4 ? bytes.subarray(0, -count) : bytes
}
