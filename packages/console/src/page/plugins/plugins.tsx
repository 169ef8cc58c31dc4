import { type ReactNode, useEffect, useRef } from 'react'
import type { Snapshot } from '../../wire.js'
import { useQuery } from '../api.js'
import { Empty } from '../parts/layout.js'
import { modeNames } from '../words.js'
import { Unloaded } from './kept.js'
import { sweepStorage } from './package-storage.js'
import { PluginCard } from './plugin-card.js'
import { keyOf, useDeparting } from './use-departing.js'

export function Plugins({ snapshot }: { snapshot: Snapshot }): ReactNode {
  const { plugins, chats } = snapshot
  const [cards, forget] = useDeparting(plugins)
  // A package is loaded for each new chat.
  const { canKeep = false, unloaded = [] } = useQuery('keeping', {}, chats.at(-1)?.chatId).data ?? {}
  const heading = useRef<HTMLHeadingElement>(null)
  // Only on loading: later, a tab that has fallen behind could take a new plugin for one that is gone.
  useEffect(() => sweepStorage(snapshot), [])
  function ownerOf(chatId: string): string | undefined {
    const chat = chats.find(open => open.chatId === chatId)
    return chat && chats.length > 1 ? `${chat.label}, ${modeNames[chat.mode]}` : undefined
  }
  return (
    <>
      <header className="view-header">
        <h1 ref={heading} tabIndex={-1}>
          Plugins
        </h1>
      </header>
      {plugins.length + unloaded.length === 0 && (
        <Empty title="No packages yet">
          <p>
            A package adds tools and a panel of its own. An agent writes one, or you load one with{' '}
            <code>--package</code>.
          </p>
          <a className="button primary" href="#editor">
            See the example in the editor
          </a>
        </Empty>
      )}
      <div className="stack wide">
        {cards.map(plugin => (
          <PluginCard
            key={keyOf(plugin)}
            onGone={plugins.includes(plugin) ? undefined : forget}
            onRemoved={() => heading.current?.focus({ preventScroll: true })}
            plugin={plugin}
            canKeep={canKeep}
            owner={ownerOf(plugin.chatId)}
          />
        ))}
        {unloaded.map(one => (
          <Unloaded key={one.folder} {...one} />
        ))}
      </div>
    </>
  )
}
