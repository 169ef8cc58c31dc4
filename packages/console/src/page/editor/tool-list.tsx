import type { AccessMode } from '@oda/protocol'
import { type ReactNode, useState } from 'react'
import type { Output } from '../../wire.js'
import { useQuery } from '../api.js'
import { Code } from '../parts/code.js'
import { Problem, Toggle } from '../parts/layout.js'
import { count } from '../words.js'

const MOST_LISTED = 100

export function ToolList({
  tools,
  mode,
  revision,
}: {
  tools: Output<'tools'>
  mode: AccessMode
  revision: number
}): ReactNode {
  const [query, setQuery] = useState('')
  const [opened, setOpened] = useState<string>()
  const words = query.toLowerCase().split(/\s+/)
  const has = (text: string): boolean => words.every(word => text.toLowerCase().includes(word))
  const matches = tools
    .filter(({ name, description }) => has(`${name} ${description}`))
    .sort((a, b) => Number(has(b.name)) - Number(has(a.name)))
  return (
    <aside className="card tools" aria-label="Tools">
      <header>
        <input
          className="grow"
          type="search"
          aria-label="Search tools"
          placeholder={`Search ${count(tools.length, 'tool')}`}
          value={query}
          onChange={event => setQuery(event.target.value)}
        />
      </header>
      <ul>
        {matches.slice(0, MOST_LISTED).map(({ name, description }) => (
          <li key={name}>
            <Toggle open={opened === name} onToggle={open => setOpened(open ? name : undefined)}>
              <span className="tool">
                <span className="call-name">{name}</span>
                <span className="meta">{description}</span>
              </span>
            </Toggle>
            {opened === name && <Declaration name={name} mode={mode} revision={revision} />}
          </li>
        ))}
      </ul>
      {matches.length === 0 && query && <p className="note">No tool matches.</p>}
      {matches.length > MOST_LISTED && (
        <p className="note">Search to see the other {matches.length - MOST_LISTED}.</p>
      )}
    </aside>
  )
}

function Declaration({
  name,
  mode,
  revision,
}: {
  name: string
  mode: AccessMode
  revision: number
}): ReactNode {
  const { data, error } = useQuery('declaration', { name, mode }, revision)
  return data === undefined ? <Problem text={error} /> : <Code code={data} label="Declaration" />
}
