import fc from 'fast-check'

function setting(name: string, least: number): number | undefined {
  const text = process.env[name]
  if (!text) return undefined
  const value = Number(text)
  if (Number.isSafeInteger(value) && value >= least) return value
  throw new Error(`${name} must be a whole number from ${least}, not "${text}"`)
}

type Usual = { seed?: number; numRuns?: number }

/** For one case of an async property. It only catches a hang, in a long run that has no other timeout. */
const CASE_TIMEOUT_MS = 90_000

const scale = setting('ODA_FUZZ_SCALE', 1)
const chosenSeed = setting('ODA_FUZZ_SEED', 0)

/** `fc.assert` for every property test. ODA_FUZZ_SCALE multiplies `numRuns`, and ODA_FUZZ_SEED replaces `seed`. */
export function assertProperty<T>(property: fc.IAsyncProperty<T>, usual?: Usual): Promise<void>
export function assertProperty<T>(property: fc.IProperty<T>, usual?: Usual): void
export function assertProperty(property, { seed = 1, numRuns = 100 } = {}) {
  const cases = numRuns * (scale ?? 1)
  if (scale) process.stdout.write(`property: ${cases} cases\n`)
  return fc.assert(property, { seed: chosenSeed ?? seed, numRuns: cases, timeout: CASE_TIMEOUT_MS })
}

/** `whole` with up to three stretches removed, repeated, or replaced by one of `parts`. It is a string or a list. */
export function damaged(whole, parts) {
  const change = fc.tuple(fc.noBias(fc.nat()), fc.nat(3), fc.oneof(parts, fc.constantFrom(0, 0, 2)))
  return fc.tuple(whole, fc.array(change, { maxLength: 3 })).map(([original, changes]) =>
    changes.reduce((now, [place, length, part]) => {
      const at = place % (now.length + 1)
      const stretch = now.slice(at, at + length)
      const copies = typeof part === 'number' ? Array(part).fill(stretch) : [part]
      return now.slice(0, at).concat(...copies, now.slice(at + length))
    }, original),
  )
}

/** What is on the prototypes that parsed data could reach. Compare it before and after. */
export function prototypeKeys() {
  return [Object, Array, Function, String].flatMap(({ prototype }) => Reflect.ownKeys(prototype))
}
