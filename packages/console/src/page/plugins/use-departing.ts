import { useCallback, useState } from 'react'
import type { PluginSummary } from '../../wire.js'

export const keyOf = ({ chatId, pluginId }: PluginSummary): string => chatId + pluginId

/** `now`, with those that have left it still in their places: a frame that is moved starts again. */
function withDeparted(now: readonly PluginSummary[], before: readonly PluginSummary[]): PluginSummary[] {
  const all = [...now]
  let place = 0
  for (const plugin of before) {
    const found = all.findIndex(other => keyOf(other) === keyOf(plugin))
    if (found < 0) all.splice(place, 0, plugin)
    place = (found < 0 ? place : found) + 1
  }
  return all
}

/** The plugins, and each removed one until it is forgotten, which gives its browser half time for its cleanups. */
export function useDeparting(
  plugins: readonly PluginSummary[],
): [all: readonly PluginSummary[], forget: (plugin: PluginSummary) => void] {
  const [state, setState] = useState({ plugins, all: plugins })
  if (state.plugins !== plugins) setState({ plugins, all: withDeparted(plugins, state.all) })
  const forget = useCallback(
    (gone: PluginSummary) => setState(now => ({ ...now, all: now.all.filter(plugin => plugin !== gone) })),
    [],
  )
  return [state.all, forget]
}
