import { type RefObject, useRef, useState } from 'react'
import type { Health, PluginSummary } from '../../wire.js'
import { api, useAction } from '../api.js'
import { isLive } from './health.js'

type Asking = { readonly to: 'remove' } | { readonly to: 'start'; readonly packageId: string }

interface Controls {
  /** What waits for the person's yes. */
  readonly asking: Asking | undefined
  readonly canStart: boolean
  readonly canStop: boolean
  readonly removing: boolean
  /** Why the last press came to nothing, until a start begins. How a start ends is told by the plugin's health. */
  readonly refusal: string | undefined
  readonly runButton: RefObject<HTMLButtonElement | null>
  readonly removeButton: RefObject<HTMLButtonElement | null>
  /** Shows the code first, unless this starts again what was last allowed to start. */
  readonly askToStart: (packageId: string) => void
  readonly askToRemove: () => void
  readonly agree: () => void
  readonly cancel: () => void
  readonly stop: () => void
  /** Absent while there is no running version to keep. */
  readonly keep: (() => void) | undefined
}

/** What the buttons of a plugin's card do. */
export function useControls(plugin: PluginSummary, health: Health, onRemoved: () => void): Controls {
  const { chatId, pluginId, state, current } = plugin
  // One action each, so that a start which hangs holds up neither Stop nor Remove.
  const actions = { start: useAction(), stop: useAction(), remove: useAction(), keep: useAction() }
  const [pressed, setPressed] = useState<{ action: keyof typeof actions; starts: number }>()
  const [asked, setAsked] = useState<Asking & { opener: Element | null }>()
  const runButton = useRef<HTMLButtonElement>(null)
  const removeButton = useRef<HTMLButtonElement>(null)
  // The version under review was started elsewhere.
  if (asked?.to === 'start' && asked.packageId === current) setAsked(undefined)

  function perform(action: keyof typeof actions, work: () => Promise<unknown>): void {
    setPressed({ action, starts: health.starts })
    actions[action].perform(work)
  }
  function start(packageId: string): void {
    const mode = current && current !== packageId ? 'update' : 'run'
    perform('start', () => api('startPackage', { chatId, pluginId, packageId, mode }))
  }
  const ask = (asking: Asking): void => setAsked({ ...asking, opener: document.activeElement })
  const ownButton = (): HTMLElement | null => (asked?.to === 'remove' ? removeButton : runButton).current

  const busy = Object.values(actions).some(action => action.busy)
  return {
    asking: asked,
    canStart: !busy && state !== 'starting' && state !== 'stopping',
    canStop: !actions.stop.busy && (isLive(plugin) || state === 'starting' || actions.start.busy),
    removing: actions.remove.busy,
    refusal: pressed?.starts === health.starts ? actions[pressed.action].error : undefined,
    runButton,
    removeButton,
    askToStart(packageId) {
      if (packageId !== (current ?? health.lastStarted)) return ask({ to: 'start', packageId })
      setAsked(undefined)
      start(packageId)
    },
    askToRemove: () => ask({ to: 'remove' }),
    agree() {
      // Not the opener: an Update button goes away with its update.
      ownButton()?.focus()
      setAsked(undefined)
      if (asked?.to === 'start') start(asked.packageId)
      else perform('remove', () => api('removePackage', { chatId, pluginId }).then(onRemoved))
    },
    cancel() {
      const opener = asked?.opener
      const back = opener instanceof HTMLButtonElement && opener.isConnected ? opener : ownButton()
      back?.focus()
      setAsked(undefined)
    },
    stop: () => perform('stop', () => api('stopPackage', { chatId, pluginId })),
    keep:
      !busy && current && isLive(plugin)
        ? () => perform('keep', () => api('keepPackage', { chatId, pluginId, packageId: current }))
        : undefined,
  }
}
