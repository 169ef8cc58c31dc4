import { type ReactNode, useEffect } from 'react'
import type { Snapshot } from '../../wire.js'
import { Empty } from '../parts/layout.js'
import { modeNames } from '../words.js'
import { sweepStorage } from './package-storage.js'
import { PluginCard } from './plugin-card.js'
import { keyOf, useDeparting } from './use-departing.js'

export function Plugins({ snapshot }: { snapshot: Snapshot }): ReactNode {
  const { plugins, chats } = snapshot
  const [cards, forget] = useDeparting(plugins)
  // Only on loading: later, a tab that has fallen behind could take a new plugin for one that is gone.
  useEffect(() => sweepStorage(snapshot), [])
  function ownerOf(chatId: string): string | undefined {
    const chat = chats.find(open => open.chatId === chatId)
    return chat && chats.length > 1 ? `${chat.label}, ${modeNames[chat.mode]}` : undefined
  }
  return (
    <>
      <header className="view-header">
        <h1>Plugins</h1>
      </header>
      {plugins.length === 0 && (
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
            plugin={plugin}
            owner={ownerOf(plugin.chatId)}
          />
        ))}
      </div>
    </>
  )
}
