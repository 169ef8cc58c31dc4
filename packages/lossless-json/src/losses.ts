/** A place in JSON text where `JSON.parse` gives something other than what is written. */
export interface Loss {
  /** A number that would change, or a key that its object already has. */
  readonly kind: 'number' | 'key'
  /** Valid only until the next loss is read. */
  readonly path: readonly (string | number)[]
  readonly start: number
  readonly literal: string
}

/** The most digits that a program prints for a double. */
const DOUBLE_DIGITS = 17
/** Any 15 digits fit in a double. */
const SHORT_NUMBER = /^[\d.]{1,15}$/
/** More decimals than an amount of money has. */
const LONG_FRACTION = /\.\d{10}/

/** The losses in `text`, which must be valid JSON. `keeps` says which numbers count as unchanged. */
export function* lossesIn(text: string, keeps: (literal: string) => boolean): Generator<Loss> {
  const path: (string | number)[] = []
  /** The keys so far of each open object, and `undefined` for each open array. */
  const open: (Set<string> | undefined)[] = []
  const tokens = /["{}[\],]|-?\d[\d.eE+-]*/g
  let previous = ''
  for (let match = tokens.exec(text); match; match = tokens.exec(text)) {
    const { 0: token, index: start } = match
    const keys = open.at(-1)
    if (token === '{' || token === '[') {
      open.push(token === '{' ? new Set() : undefined)
      path.push(0)
    } else if (token === '}' || token === ']') {
      open.pop()
      path.pop()
    } else if (token === ',') {
      if (!keys) path.push(Number(path.pop()) + 1)
    } else if (token === '"') {
      tokens.lastIndex = endOfString(text, start)
      if (keys && (previous === '{' || previous === ',')) {
        const literal = text.slice(start, tokens.lastIndex)
        const key = literal.includes('\\') ? (JSON.parse(literal) as string) : literal.slice(1, -1)
        path[path.length - 1] = key
        if (keys.has(key)) yield { kind: 'key', path, start, literal }
        keys.add(key)
      }
    } else if (!keeps(token)) yield { kind: 'number', path, start, literal: token }
    previous = token
  }
}

/** Searches from quote to quote, since a pattern for a whole string overflows the stack on megabytes. */
function endOfString(text: string, start: number): number {
  for (let quote = text.indexOf('"', start + 1); ; quote = text.indexOf('"', quote + 1)) {
    let backslashes = 0
    while (text[quote - backslashes - 1] === '\\') backslashes++
    if (backslashes % 2 === 0) return quote + 1
  }
}

/** Whether the parsed number prints with the digits of `literal`. */
export function printsBack(literal: string): boolean {
  if (SHORT_NUMBER.test(literal)) return true
  const number = Number(literal)
  if (!Number.isFinite(number) || Object.is(number, -0)) return false
  // The nearest double has the literal's magnitude, so equal digits mean an equal number.
  return String(number) === literal || significantDigits(literal) === significantDigits(String(number))
}

/**
 * Like `printsBack`, but a fraction that was printed to a double's full length counts too: C prints 0.1 as
 * 0.10000000000000001, and SQL prints an average as 3.3333333333333333.
 */
export function survivesParsing(literal: string): boolean {
  if (printsBack(literal)) return true
  const digits = significantDigits(literal)
  if (!isFraction(literal) || digits.length > DOUBLE_DIGITS) return false
  return (
    LONG_FRACTION.test(literal) || digits === significantDigits(Number(literal).toPrecision(DOUBLE_DIGITS))
  )
}

/** Whether `literal` parses to a number that is not whole. Rounding one loses precision, but never names another id. */
export function isFraction(literal: string): boolean {
  const number = Number(literal)
  return Number.isFinite(number) && !Number.isInteger(number)
}

/** Whether `literal` is a zero with a minus sign, which plain data cannot hold. */
export function isMinusZero(literal: string): boolean {
  return literal.startsWith('-') && significantDigits(literal) === ''
}

function significantDigits(literal: string): string {
  const digits = literal.replace(/e.*/i, '').replaceAll(/\D/g, '')
  let end = digits.length
  while (digits[end - 1] === '0') end--
  return digits.slice(0, end).replace(/^0+/, '')
}
