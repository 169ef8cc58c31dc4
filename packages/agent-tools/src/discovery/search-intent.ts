import { isStopWord } from './search-words.js'

/** What a tool does to its object, or what a query wants done. To list is to read many. */
export type Intent = 'read' | 'list' | 'create' | 'change' | 'delete'

const VERBS: readonly (readonly [string, readonly Intent[]])[] = [
  ['get read retrieve fetch show view see look inspect check describe display download load count', ['read']],
  ['what which who whose where when why how is are has does did', ['read']],
  ['list find search query lookup browse', ['read', 'list']],
  ['create add new make post send insert submit publish upload leave', ['create']],
  ['update edit modify change set patch rename replace move mark assign', ['change']],
  ['append save store', ['create', 'change']],
  ['delete remove erase destroy drop forget clear cancel stop kill revoke dismiss', ['delete']],
  ['write manage', ['create', 'change', 'delete']],
]
const INTENTS = new Map(VERBS.flatMap(([verbs, intents]) => verbs.split(' ').map(verb => [verb, intents])))

const AFTER_A_VERB = /^(?:an?|the|my|this|to|into)$/
const PLURAL = /^(?!does$|details$|contents$).+[^aisu]s$/

/** What a tool's score is multiplied by. */
const FIT = { otherVerb: 0.65, changesUnasked: 0.85, listsMany: 1.2 }

export const intentsOfName = (words: readonly string[]): Intent[] =>
  words.flatMap(word => INTENTS.get(word) ?? [])

/** How well a tool's intents suit the query. Only English verbs are known: other names and queries are left alone. */
export function intentFit(words: readonly string[]): (offered: readonly Intent[]) => number {
  // The verb comes first, or after a server's name. A question without one asks to read.
  const leading = [words.find(word => !isStopWord(word)) ?? '', ...words.slice(0, 2)]
  const wanted = leading.map(word => INTENTS.get(word)).find(intents => intents !== undefined)
  if (!wanted && AFTER_A_VERB.test(words[1] ?? '')) return () => 1
  // Nouns alone more often ask to see a thing than to change it.
  const asked = wanted ?? ['read']
  const wantsMany = asked.includes('read') && words.some(word => PLURAL.test(word))
  return offered => {
    if (wantsMany && offered.includes('list')) return FIT.listsMany
    if (offered.length === 0 || offered.some(intent => asked.includes(intent))) return 1
    return wanted ? FIT.otherVerb : FIT.changesUnasked
  }
}
