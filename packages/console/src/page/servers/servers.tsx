import { type ReactNode, useState } from 'react'
import type { Snapshot } from '../../wire.js'
import { useQuery } from '../api.js'
import { Empty, Problem } from '../parts/layout.js'
import { count } from '../words.js'
import { ServerCard, toolCount } from './server-card.js'

/** With more cards than this, they start closed. */
const MOST_OPEN = 5

export function Servers({ snapshot }: { snapshot: Snapshot }): ReactNode {
  const [typed, setTyped] = useState('')
  const query = typed.trim()
  const revision = snapshot.serversRevision
  const { data, error } = useQuery('servers', { query }, revision)
  const all = data?.servers ?? []
  const shown = all.filter(({ name, matches }) => matches > 0 || (name ?? '').includes(query))
  return (
    <>
      <header className="view-header">
        <h1>Servers</h1>
        {data && (
          <input
            type="search"
            aria-label="Search the servers' tools"
            placeholder={`Search ${count(
              all.reduce((sum, server) => sum + toolCount(server), 0),
              'tool',
            )}`}
            value={typed}
            onChange={event => setTyped(event.target.value)}
          />
        )}
      </header>
      <div className="stack wide">
        <Problem text={error} />
        {data === null && (
          <Empty title="No servers to show">
            <p>
              The app that serves this console does not tell it about its servers. It can, with the{' '}
              <code>servers</code> option of <code>startConsole</code>.
            </p>
          </Empty>
        )}
        {data && !query && all.every(({ name }) => name === undefined) && (
          <p className="note">
            No MCP server or API is set up. Add one under <code>mcpServers</code> or <code>apis</code> in the
            config, and start Oda again.
          </p>
        )}
        {data && query && shown.length === 0 && <p className="note">No tool matches.</p>}
        {data &&
          shown.map(server => (
            <ServerCard
              key={JSON.stringify([server.name])}
              server={server}
              query={query}
              revision={revision}
              startsOpen={shown.length <= MOST_OPEN}
              canSetPolicy={data.canSetPolicy}
              canReconnect={data.canReconnect}
            />
          ))}
      </div>
    </>
  )
}
