import type { Facts } from '../frame-wire.js'
import type { Events } from './context.js'
import type { Disposer, Store } from './store.js'

type Scheme = Facts['theme']
type Tokens = Readonly<Record<string, string | Partial<Record<Scheme, string>>>>

interface Look {
  readonly id: Scheme
  readonly colorScheme: Scheme
  readonly tokens: Record<string, string>
}

interface ThemeSnapshot {
  readonly preference: Scheme | 'system'
  readonly active: Look
  readonly themes: readonly Look[]
  readonly revision: number
}

interface Theme {
  getTheme(): ThemeSnapshot
  overrideTokens(label: string, tokens: Tokens): Disposer
}

/** Plain colours, light then dark, so that a half can read one and draw with it. */
const ALIASES = {
  'label-primary': ['#1b1f27', '#e6e9ef'],
  'label-secondary': ['#565f6e', '#a9b1bf'],
  'label-tertiary': ['#687184', '#929bab'],
  'label-caption': ['#6f7889', '#868fa0'],
  'border-l1': ['#dfe3ea', '#2c323e'],
  'border-l2': ['#c5cbd6', '#434b5b'],
  'bg-base': ['#ffffff', '#181c24'],
  'bg-layer-1': ['#ffffff', '#1d222c'],
  'bg-layer-2': ['#f3f4f7', '#252b37'],
  'bg-overlay': ['#ffffff', '#252b37'],
  'interactive-bg-hover': ['#1b1f2712', '#e6e9ef17'],
  'brand-primary': ['#4650c8', '#7782f2'],
  'state-error-primary': ['#b5252d', '#f4696f'],
  'state-success-primary': ['#126b38', '#3fb872'],
  'state-warn-primary': ['#935f00', '#e0a63a'],
} as const

const BASE: Tokens = Object.fromEntries(
  Object.entries(ALIASES).map(([name, [light, dark]]) => [`--dsw-alias-${name}`, { light, dark }]),
)

function lookOf(scheme: Scheme, layers: readonly Tokens[]): Look {
  const tokens: Record<string, string> = {}
  for (const [name, values] of layers.flatMap(layer => Object.entries(layer))) {
    const value = typeof values === 'string' ? values : values[scheme]
    if (value !== undefined) tokens[name] = value
  }
  return { id: scheme, colorScheme: scheme, tokens }
}

/** The `theme` service, which also keeps the frame's variables in step with the console. */
export function createTheme(facts: Store<Facts>, events: Events): Theme {
  const choice = facts.derive(({ theme, followsSystem }) => ({ theme, followsSystem }))
  const overrides = new Map<string, { tokens: Tokens }>()
  const sheet = document.head.appendChild(document.createElement('style')).sheet as CSSStyleSheet
  const { style } = sheet.cssRules[sheet.insertRule(':root {}')] as CSSStyleRule

  function paint(revision: number): ThemeSnapshot {
    const { theme, followsSystem } = choice.get()
    const active = lookOf(theme, [BASE, ...Array.from(overrides.values(), layer => layer.tokens)])
    style.cssText = `color-scheme: ${theme}`
    for (const [name, value] of Object.entries(active.tokens)) style.setProperty(name, value)
    document.body.toggleAttribute('data-ds-dark-theme', theme === 'dark')
    const themes = [lookOf('light', [BASE]), lookOf('dark', [BASE])]
    return { preference: followsSystem ? 'system' : theme, active, themes, revision }
  }

  let snapshot = paint(0)
  function changed(): void {
    const next = paint(snapshot.revision)
    // A listener that repeats its override would otherwise call itself for ever.
    if (JSON.stringify(next) === JSON.stringify(snapshot)) return
    snapshot = { ...next, revision: next.revision + 1 }
    events.emit('theme/change', snapshot)
  }

  choice.subscribe(changed)
  return {
    getTheme: () => snapshot,
    overrideTokens(label, tokens) {
      const layer = { tokens: { ...tokens } }
      overrides.delete(label)
      overrides.set(label, layer)
      changed()
      return () => {
        if (overrides.get(label) === layer && overrides.delete(label)) changed()
      }
    },
  }
}
