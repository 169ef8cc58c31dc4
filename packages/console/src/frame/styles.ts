import type { Disposer } from './store.js'

/** Plain controls that suit the console. `:where` lets any rule of the half's win. */
export const BASE_STYLES = `
:root { --text: var(--dsw-alias-label-primary); --muted: var(--dsw-alias-label-secondary); --line: var(--dsw-alias-border-l1);
  --accent: light-dark(#4650c8, #9aa3ff); --surface: var(--dsw-alias-bg-base); scrollbar-width: thin }
body { margin: 0; color: var(--text); background: var(--surface); font: 14px/1.5 Inter, system-ui, sans-serif }
#root { display: flow-root }
oda-slot:not([hidden]), oda-label, oda-view { display: block }
oda-slot { margin: 16px }
oda-slot:has(> oda-view:empty) { display: none }
oda-slot[data-room=overlay] { margin-block: 0 }
oda-label { margin-bottom: 6px; color: var(--muted); font-size: 12px; font-weight: 600 }
:where(a:any-link) { color: var(--accent) }
:where(button, input, select, textarea) { font: inherit; color: inherit; accent-color: var(--accent) }
:where(button, select, textarea, input:not([type=checkbox], [type=radio], [type=range], [type=color])) {
  padding: 5px 10px; border: 1px solid var(--line); border-radius: 6px; background: var(--surface) }
:where(button) { cursor: pointer }
:where(button:disabled) { cursor: default; opacity: 0.5 }`

export function insertStyles(css: string): Disposer {
  const style = document.head.appendChild(document.createElement('style'))
  style.textContent = css
  return () => style.remove()
}
