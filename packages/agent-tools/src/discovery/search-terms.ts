import SearchableMap from 'minisearch/SearchableMap'
import { type Field, fieldsOf, holderOf, ownName, type Searchable, summaryOf } from './search-fields.js'
import { type Intent, intentsOfName } from './search-intent.js'
import { fold, humpsOf, isStopWord, piecesOf, stemOf, wordsOf } from './search-words.js'

/** Strengths are whole numbers up to this, so that their sums do not drift as tools come and go. */
export const FULL_STRENGTH = 1000

/** All the forms of one word. */
export interface Term {
  readonly stem: string
  readonly forms: string[]
  /** How strongly each tool that has the word is about it. */
  readonly strengths: Map<Entry, number>
  /** The sum of the strengths of the tools that are shown. At 0, no query finds the word. */
  total: number
  /** The number of the last field that had it. A word counts once in a field, and this is quicker than a set for each. */
  lastField: number
}

/** A tool in the index. */
export interface Entry {
  /** Its place in the list of tools. It has none while it is hidden. */
  position: number | undefined
  readonly terms: Term[]
  readonly intents: readonly Intent[]
  readonly holder: readonly Term[]
  /** The words of its own name, without those that only repeat its holder's. */
  readonly name: readonly Word[]
  /** The same of its description's first sentence. In a REST API that often says more than the name. */
  readonly summary: readonly Word[]
}

export interface Word {
  readonly form: string
  readonly term: Term
}

const ifShown = (term: Term | undefined): Term | undefined => (term?.total ? term : undefined)

function* shown(forms: Iterable<[string, Term]>): Generator<[string, Term]> {
  for (const pair of forms) if (ifShown(pair[1])) yield pair
}

/** Which tools have each word. */
export class Terms {
  readonly #byStem = new Map<string, Term>()
  readonly #byForm = new Map<string, Term>()
  /** The forms again, for prefixes and typos. Stems would not do, since they have lost letters that people type. */
  readonly #tree = new SearchableMap<Term>()
  /** Most words recur, so each spelling is taken apart once. */
  readonly #bySpelling = new Map<string, Term[]>()
  #fieldCount = 0

  withStem(stem: string): Term | undefined {
    return ifShown(this.#byStem.get(stem))
  }

  withForm(form: string): Term | undefined {
    return ifShown(this.#byForm.get(form))
  }

  forms(): Iterable<[string, Term]> {
    return shown(this.#byForm)
  }

  formsFrom(start: string): Iterable<[string, Term]> {
    return shown(this.#tree.atPrefix(start))
  }

  oneEditFrom(form: string): Term[] {
    return Array.from(this.#tree.fuzzyGet(form, 1).values(), ([term]) => term).filter(ifShown)
  }

  /** The entry is hidden at first. */
  add(item: Searchable): Entry {
    const holder = wordsOf(holderOf(item)).flatMap(word => this.#termsOf(word))
    const ownWords = (text: string): Word[] =>
      wordsOf(text)
        .flatMap(humpsOf)
        .filter(form => !isStopWord(form))
        .map(form => ({ form, term: this.#term(form) }))
        .filter(({ term }) => !holder.includes(term))
    const [name, summary] = [ownWords(ownName(item)), ownWords(summaryOf(item))]
    const intents = intentsOfName(name.map(({ form }) => form))
    const entry = { position: undefined, terms: [], intents, holder, name, summary }
    for (const field of fieldsOf(item)) this.#addField(entry, field)
    return entry
  }

  /** Without a position the entry is hidden, and counts for nothing until it gets one again. */
  place(entry: Entry, position: number | undefined): void {
    const sign = Number(position !== undefined) - Number(entry.position !== undefined)
    entry.position = position
    if (sign !== 0) for (const term of entry.terms) term.total += sign * (term.strengths.get(entry) ?? 0)
  }

  remove(entry: Entry): void {
    this.place(entry, undefined)
    this.#bySpelling.clear()
    for (const term of entry.terms) {
      term.strengths.delete(entry)
      if (term.strengths.size > 0) continue
      this.#byStem.delete(term.stem)
      for (const form of term.forms) {
        this.#byForm.delete(form)
        this.#tree.delete(form)
      }
    }
  }

  #addField(entry: Entry, { text, weight, usualWords }: Field): void {
    const field = ++this.#fieldCount
    const words = wordsOf(text)
    const share = weight * Math.min(1, Math.sqrt(usualWords / words.length))
    for (const word of words) {
      for (const term of this.#termsOf(word)) {
        if (term.lastField === field) continue
        term.lastField = field
        // Each field that has the word adds its share of what the others left.
        const strength = term.strengths.get(entry) ?? 0
        const gain = Math.ceil(share * (FULL_STRENGTH - strength))
        if (strength === 0) entry.terms.push(term)
        term.strengths.set(entry, strength + gain)
      }
    }
  }

  /** "JavaScript" is found as a whole, and `getIssue` by each part. */
  #termsOf(word: string): Term[] {
    let terms = this.#bySpelling.get(word)
    if (!terms) {
      const whole = fold(word)
      const forms = [whole, ...(whole === word ? [] : humpsOf(word)), ...piecesOf(whole)]
      terms = [...new Set(forms)].filter(form => !isStopWord(form)).map(form => this.#term(form))
      this.#bySpelling.set(word, terms)
    }
    return terms
  }

  #term(form: string): Term {
    return this.#byForm.get(form) ?? this.#addForm(form)
  }

  #addForm(form: string): Term {
    const stem = stemOf(form)
    const term: Term = this.#byStem.get(stem) ?? {
      stem,
      forms: [],
      strengths: new Map(),
      total: 0,
      lastField: 0,
    }
    term.forms.push(form)
    this.#byStem.set(stem, term)
    this.#byForm.set(form, term)
    this.#tree.set(form, term)
    return term
  }
}
