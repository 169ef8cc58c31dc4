import { stem } from 'porter2'

/** Only so much of any text is read, which bounds the work. */
const READ_CHARACTERS = 2000
const LONGEST_WORD = 40

const WORD = /[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu
const ASCII_WORD = /[A-Za-z0-9]+/g
const NOT_ASCII = /[^\t\n\r -~]/
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u
/** Scripts whose words take particles and form compounds, with no sign of where a part ends. */
const SYLLABIC = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}]/u
const HUMP = /(?<=[\p{Ll}\p{N}])(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})/u
/** Korean and Japanese attach particles to words in other scripts too. */
const SCRIPT_CHANGE = /(?<=[A-Za-z0-9])(?=\p{sc=Hangul})|(?<=\p{sc=Hangul})(?=[A-Za-z0-9])/gu
/** The marks that people leave out when they type. In other scripts a mark is part of the letter. */
const OPTIONAL_MARKS = /(?<=[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Arabic}\p{sc=Hebrew}])\p{M}+/gu
const PLAIN_LETTERS: Readonly<Record<string, string>> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ı: 'i',
  ς: 'σ',
}

/** The words of a text in any script, as they are written. */
export function wordsOf(text: string): string[] {
  const start = text.slice(0, READ_CHARACTERS)
  if (!NOT_ASCII.test(start)) return start.match(ASCII_WORD) ?? []
  const runs = start.normalize('NFKC').replace(SCRIPT_CHANGE, ' ').match(WORD) ?? []
  if (!runs.some(run => UNSPACED.test(run))) return runs
  const segmenter = new Intl.Segmenter('en', { granularity: 'word' })
  return runs.flatMap(run =>
    UNSPACED.test(run) ? Array.from(segmenter.segment(run), part => part.segment) : run,
  )
}

/** A word without its case and accents. */
export function fold(word: string): string {
  const lower = word.slice(0, LONGEST_WORD).toLowerCase()
  if (!NOT_ASCII.test(lower)) return lower
  const bare = lower.normalize('NFD').replace(OPTIONAL_MARKS, '').normalize('NFC')
  return Array.from(bare, letter => PLAIN_LETTERS[letter] ?? letter).join('')
}

const INFLECTION = /(?:ie[sd]|ings?|e[sd]|[sey])$/
/** Ends the stem of a word that lost more than an inflection, so that "customer" is not quite "custom". */
const DERIVED = '+'

/** What the English inflections of a folded word have in common. */
export function stemOf(word: string): string {
  if (!/^[a-z]+$/.test(word)) return word
  // The stemmer leaves the plural of "PR" or "VM" alone.
  if (/^[^aeiouys]{2,}s$/.test(word)) return word.slice(0, -1)
  const root = stem(word)
  const uninflected = word.replace(INFLECTION, '').replace(/(.)\1$/, '$1')
  return uninflected.length > root.length ? root + DERIVED : root
}

/** The other stem of the same root: that of "deployment" for "deploy", and the reverse. */
export const relativeOf = (stem: string): string =>
  stem.endsWith(DERIVED) ? stem.slice(0, -1) : stem + DERIVED

/** The folded parts of `getIssue`. A word without humps is its only part. */
export const humpsOf = (word: string): string[] =>
  word
    .slice(0, 2 * LONGEST_WORD)
    .split(HUMP)
    .map(fold)

/**
 * The pieces by which a Chinese, Japanese or Korean word is found inside a longer one: each pair of characters, each
 * Chinese character, and a Korean word's first syllable, which may be the whole noun.
 */
export function piecesOf(word: string): string[] {
  if (!SYLLABIC.test(word)) return []
  const characters = Array.from(word)
  const pairs = characters.slice(1).map((second, at) => `${characters[at]}${second}`)
  const singles = word.match(/\p{sc=Han}|^\p{sc=Hangul}/gu) ?? []
  return [...pairs, ...singles].filter(piece => piece !== word)
}

const STOP_WORDS: ReadonlySet<string> = new Set(
  `a about am an and another any are as at be been being but by can could did do does for from had has have he her here his
  how i if in into is it its just let like may might need of on once onto or our please s shall she should so some someone
  something such t than that the their them then there these they this those to us via want was we were what when where
  whether which while who whose why will with would you your`.split(/\s+/),
)

export const isStopWord = (word: string): boolean => STOP_WORDS.has(word)
