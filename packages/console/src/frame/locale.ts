import type { Events } from './context.js'
import { type Disposer, Store } from './store.js'

type Words = Readonly<Record<string, string>>

interface LocaleSnapshot {
  readonly active: string
  readonly locales: readonly { id: string; label: string }[]
  readonly revision: number
}

export interface Locale {
  readonly getLocale: () => LocaleSnapshot
  readonly getSnapshot: () => LocaleSnapshot
  readonly subscribe: (listener: () => void) => Disposer
  register(namespace: string, languages: string | Record<string, Words>, words?: Words): Disposer
  bind(namespace: string): (key: string, params?: Record<string, unknown>) => string
}

const LOCALES = [
  { id: 'en', label: 'English' },
  { id: 'zh', label: '中文' },
]

const browserLanguage = (): string => (/^zh\b/i.test(navigator.language) ? 'zh' : 'en')

/** The `locale` service. It follows the browser's language. */
export function createLocale(events: Events): Locale {
  const state = new Store<LocaleSnapshot>({ active: browserLanguage(), locales: LOCALES, revision: 0 })
  const revise = (): void =>
    state.set({ active: browserLanguage(), locales: LOCALES, revision: state.get().revision + 1 })
  /** Newest first. */
  let dictionaries: { namespace: string; byLanguage: Record<string, Words | undefined> }[] = []

  function lookUp(namespace: string, language: string, key: string): string | undefined {
    return dictionaries
      .map(dictionary => (dictionary.namespace === namespace ? dictionary.byLanguage[language] : undefined))
      .find(words => words && Object.hasOwn(words, key))?.[key]
  }

  window.addEventListener('languagechange', () => {
    if (browserLanguage() === state.get().active) return
    revise()
    events.emit('locale/change', state.get())
  })
  return {
    getLocale: state.get,
    getSnapshot: state.get,
    subscribe: state.subscribe,
    register(namespace, languages, words) {
      const added = {
        namespace,
        byLanguage: typeof languages === 'string' ? { [languages]: words } : languages,
      }
      dictionaries = [added, ...dictionaries]
      revise()
      return () => {
        dictionaries = dictionaries.filter(dictionary => dictionary !== added)
        revise()
      }
    },
    bind: namespace => (key, params) => {
      const text = lookUp(namespace, state.get().active, key) ?? lookUp(namespace, 'en', key) ?? key
      if (!params) return text
      return text.replace(/\{(\w+)\}/g, (whole, name: string) =>
        Object.hasOwn(params, name) ? String(params[name]) : whole,
      )
    },
  }
}
