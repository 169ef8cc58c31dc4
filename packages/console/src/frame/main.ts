import { defaultCatalog, Refusal } from '@oda/error-catalog'
import * as React from 'react'
import type { ToFrame } from '../frame-wire.js'
import { createContext } from './context.js'
import { Host } from './host.js'

/** Plain controls that suit the console, for a half that brings no styles of its own. */
const BASE_STYLES = `
:root { --text: light-dark(#1b1f27, #e6e9ef); --muted: light-dark(#5d6675, #98a1b1); --line: light-dark(#dfe3ea, #2c323e);
  --accent: light-dark(#4650c8, #9aa3ff); --surface: light-dark(#fff, #181c24) }
body { margin: 0; color: var(--text); background: var(--surface); font: 14px/1.5 Inter, system-ui, sans-serif }
#root { display: flow-root }
#root:not(:empty) { padding: 16px }
button, input, select, textarea { font: inherit; color: inherit; accent-color: var(--accent) }
button, select, textarea, input:not([type=checkbox], [type=radio], [type=range]) {
  padding: 5px 10px; border: 1px solid var(--line); border-radius: 6px; background: var(--surface) }
button { cursor: pointer }`

const AsyncFunction = (async () => {}).constructor as new (
  ...source: string[]
) => (...args: unknown[]) => Promise<unknown>

function insertStyles(css: string): () => void {
  const style = document.head.appendChild(document.createElement('style'))
  style.textContent = css
  return () => style.remove()
}

async function runHalf(source: string, host: Host, container: Element): Promise<void> {
  // The block lets a half declare names that are also its parameters.
  const body = new AsyncFunction(
    'React',
    'host',
    'styles',
    `{${source.replace(/^\ufeff?#!/, '//')}\n}\n//# sourceURL=browser.js`,
  )
  const plugin = await body(React, { call: host.call }, { insert: insertStyles })
  const isObject = typeof plugin === 'object' && plugin !== null && 'apply' in plugin
  const apply = isObject ? plugin.apply : plugin
  if (typeof apply !== 'function') throw new Refusal(defaultCatalog, 'BROWSER_HALF_NO_PLUGIN', {})
  const inject: unknown = Reflect.get(Object(plugin), 'inject') ?? []
  // Nothing outside the frame provides services, so one that is missing now would be waited for in vain.
  for (const name of [inject].flat())
    if (name !== 'slots' && name !== 'timer')
      throw new Refusal(defaultCatalog, 'BROWSER_HALF_UNKNOWN_SERVICE', { name: String(name) })
  await Reflect.apply(apply, plugin, [createContext(container, host.report)])
}

function start({ source: sender, data, ports: [port] }: MessageEvent<ToFrame>): void {
  const container = document.getElementById('root')
  // Another package's frame can post here too.
  if (sender !== window.parent || data.type !== 'start' || !port || !container) return
  window.removeEventListener('message', start)
  const host = new Host(port)
  const receive = (message: ToFrame): void => {
    if (message.type === 'answer') host.answered(message)
    else document.documentElement.style.colorScheme = message.theme
  }
  port.onmessage = (event: MessageEvent<ToFrame>) => receive(event.data)
  receive(data)
  insertStyles(BASE_STYLES)
  window.addEventListener('error', event => host.report(event.error ?? event.message))
  window.addEventListener('unhandledrejection', event => host.report(event.reason))
  new ResizeObserver(() => host.send({ type: 'height', pixels: document.body.offsetHeight })).observe(
    document.body,
  )
  runHalf(data.source, host, container).catch(host.report)
}

window.addEventListener('message', start)
