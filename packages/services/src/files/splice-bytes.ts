import type { Codec } from './codec.js'
import type { Splice } from './line-ends.js'

/** No character has more bytes, in any encoding. */
const CHARACTER_BYTES = 4

/**
 * Makes `splices` in the `text` that `bytes` decode to, and keeps every byte outside them. Undefined if that
 * cannot be done, as when new bytes would join a stray one to form another character.
 */
export function spliceBytes(
  bytes: Buffer,
  text: string,
  splices: Splice[],
  codec: Codec,
): Buffer | undefined {
  const kept = splices.map(({ from }, index) => text.slice(splices[index - 1]?.to ?? 0, from))
  const edited =
    splices.map((splice, index) => kept[index] + splice.text).join('') + text.slice(splices.at(-1)?.to)
  if (codec.encode(text).equals(bytes)) return codec.encode(edited)

  // Encoding the text again would change invalid bytes, and characters that have two spellings.
  const pieces: Buffer[] = []
  let rest = bytes
  for (const [index, splice] of splices.entries()) {
    const from = byteLengthOf(kept[index] ?? '', rest, codec)
    if (from === undefined) return undefined
    const replaced = byteLengthOf(text.slice(splice.from, splice.to), rest.subarray(from), codec)
    if (replaced === undefined) return undefined
    pieces.push(rest.subarray(0, from), codec.encode(splice.text))
    rest = rest.subarray(from + replaced)
  }
  const result = Buffer.concat([...pieces, rest])
  return codec.decode(result) === edited ? result : undefined
}

/** How many of the first `bytes` decode to `text`. */
function byteLengthOf(text: string, bytes: Buffer, codec: Codec): number | undefined {
  const decoded = (length: number): string => codec.decode(bytes.subarray(0, length))
  const usual = codec.encode(text).length
  if (!text.endsWith('\ufffd') && decoded(usual) === text) return usual
  // Bisect for the first byte of the last character, then take the longest end that fits.
  let [low, high] = [0, Math.min(bytes.length, text.length * CHARACTER_BYTES)]
  while (low < high) {
    const middle = (low + high) >>> 1
    if (decoded(middle).length < text.length) low = middle + 1
    else high = middle
  }
  const ends = Array.from({ length: CHARACTER_BYTES }, (_, more) => low + more)
  return ends.findLast(end => end <= bytes.length && decoded(end) === text)
}
