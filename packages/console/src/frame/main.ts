import { defaultCatalog } from '@oda/error-catalog'
import type { StorageArea, ToFrame } from '../frame-wire.js'
import { Half } from './half.js'
import { Host } from './host.js'
import { redirectLinks } from './links.js'
import { watchRoom } from './room.js'
import { describeUncaught } from './source.js'
import { installStorage } from './storage.js'
import { Store } from './store.js'

/** Enough to reach the half's own frames below React's. */
const STACK_FRAMES = 50

function reportErrors(host: Host): void {
  Reflect.set(Error, 'stackTraceLimit', STACK_FRAMES)
  window.addEventListener('error', event => {
    // The browser's note that it put off a resize is no fault.
    if (event.error || !event.message.startsWith('ResizeObserver loop')) host.send(describeUncaught(event))
  })
  window.addEventListener('unhandledrejection', event => host.report(event.reason))
  const told = new Set<string>()
  window.addEventListener('securitypolicyviolation', ({ blockedURI, effectiveDirective }) => {
    // A form that is sent with no handler goes nowhere, as its author meant.
    if (!/^(?:http|ws)/.test(blockedURI) || effectiveDirective === 'form-action') return
    const address = new URL(blockedURI).origin
    if (!told.has(address))
      host.send({ type: 'error', message: defaultCatalog.message('BROWSER_HALF_LOAD_REFUSED', { address }) })
    told.add(address)
  })
}

function start({ source: sender, data, ports: [port] }: MessageEvent<ToFrame>): void {
  const container = document.getElementById('root')
  // Another package's frame can post here too.
  if (sender !== window.parent || data.type !== 'start' || !port || !container) return
  window.removeEventListener('message', start)
  const host = new Host(port)
  const facts = new Store(data.facts)
  const storage = (area: StorageArea): ReturnType<typeof installStorage> =>
    installStorage(area, data.stored[area], changes => host.send({ type: 'storage', area, changes }))
  const storages = { localStorage: storage('localStorage'), sessionStorage: storage('sessionStorage') }
  reportErrors(host)
  redirectLinks(host)
  watchRoom(pixels => host.send({ type: 'height', pixels }))
  const half = new Half(container, host, facts)
  port.onmessage = ({ data: message }: MessageEvent<ToFrame>) => {
    if (message.type === 'answer') host.answered(message)
    if (message.type === 'facts') facts.set(message.facts)
    if (message.type === 'show') half.slots.show(message.id, message.shown)
    if (message.type === 'storage') storages[message.area](message.changes)
    if (message.type === 'stop') void half.stop().finally(() => host.send({ type: 'stopped' }))
  }
  half.run(data.source).catch(host.report)
}

window.addEventListener('message', start)
