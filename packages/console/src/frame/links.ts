import { defaultCatalog, Refusal } from '@oda/error-catalog'
import type { Host } from './host.js'

/** Time for the browser to start reading a download. */
const DOWNLOAD_MS = 60_000

function goToAnchor(hash: string): void {
  // Resolved against the frame's own address, since its base is elsewhere.
  location.replace(new URL(hash, location.href))
  document.querySelector(':target')?.scrollIntoView({ block: 'nearest' })
}

/** The browser ignores `download` on a link to another origin, and would leave the panel for it. */
async function download(url: string, name: string): Promise<void> {
  const response = await fetch(url)
  if (!response.ok) throw new Error(response.statusText)
  const link = document.createElement('a')
  link.href = URL.createObjectURL(await response.blob())
  link.download = name || decodeURIComponent(new URL(url).pathname.split('/').at(-1) ?? '')
  link.click()
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS)
}

/** Calls `act` when all the listeners of `event` have run, even if one of them stops it on its way up. */
function afterListeners(event: Event, act: () => void): void {
  const done = new AbortController()
  const path = event.composedPath()
  const listener = (heard: Event): void => {
    if (heard === event && (event.cancelBubble || event.currentTarget === path.at(-1))) act()
  }
  for (const target of path) target.addEventListener(event.type, listener, { signal: done.signal })
  setTimeout(() => done.abort())
}

/** Has the page open links and `window.open` in a new tab, so that neither replaces the panel. */
export function redirectLinks(host: Host): void {
  function open(address: string): void {
    if (URL.canParse(address, document.baseURI))
      host.send({ type: 'open', url: new URL(address, document.baseURI).href })
    else host.report(new Refusal(defaultCatalog, 'BROWSER_HALF_LINK_REFUSED', { url: address }))
  }

  function follow(event: Event, link: Element): void {
    const written = (link.getAttribute('href') ?? link.getAttribute('xlink:href'))?.trim()
    if (event.defaultPrevented || written === undefined || /^javascript:/i.test(written)) return
    const name = link.getAttribute('download')
    if (name !== null && /^(?:blob|data):/i.test(written)) return
    const frame = link.getAttribute('target')
    if (Array.from(document.querySelectorAll('iframe')).some(({ name }) => name && name === frame)) return
    event.preventDefault()
    const url = link instanceof HTMLAnchorElement ? link.href : written
    if (written === '' || written.startsWith('#')) goToAnchor(written || '#')
    else if (name === null) open(url)
    else download(url, name).catch(() => open(url))
  }

  function onClick(event: MouseEvent): void {
    const link = event.composedPath().find(node => node instanceof Element && node.matches('a, area'))
    if (link instanceof Element && event.button < 2) afterListeners(event, () => follow(event, link))
  }
  window.addEventListener('click', onClick, true)
  window.addEventListener('auxclick', onClick, true)

  // The window does not hear of a click on a link that is not in the document.
  for (const method of ['click', 'dispatchEvent'] as const) {
    const original = Reflect.get(HTMLElement.prototype, method) as (...args: unknown[]) => unknown
    Reflect.set(HTMLAnchorElement.prototype, method, function (this: HTMLAnchorElement, ...args: unknown[]) {
      if (!this.isConnected) this.addEventListener('click', onClick, { capture: true, once: true })
      return original.apply(this, args)
    })
  }

  // The answer stands in for the tab: code takes null for a blocked one, or opens it blank and gives the address later.
  Reflect.set(window, 'open', (address: string | URL = '') => {
    const go = (next: string | URL): void => open(String(next))
    if (address && address !== 'about:blank') go(address)
    const place = Object.defineProperty({ assign: go, replace: go }, 'href', { set: go })
    const tab = { closed: false, opener: null, focus() {}, close() {} }
    return Object.defineProperty(tab, 'location', { get: () => place, set: go })
  })
}
