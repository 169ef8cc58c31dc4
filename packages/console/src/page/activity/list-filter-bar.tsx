import { type ReactNode, useEffect, useState } from 'react'
import { OUTCOMES, PERIODS } from './list-filter.js'

const TYPING_MS = 250

const WORKSPACES = [
  ['', 'All workspaces'],
  ['this', 'This workspace'],
] as const

/** The filter lives in the address, so that it can be reloaded and linked to. */
function setInAddress(name: string, value: string): void {
  const [view = '', query] = location.hash.slice(1).split('?')
  if (view !== '' && view !== 'activity') return
  const params = new URLSearchParams(query)
  if (value) params.set(name, value)
  else params.delete(name)
  location.replace(`#activity${params.size > 0 ? `?${params.toString()}` : ''}`)
}

interface Field {
  readonly query: URLSearchParams
  readonly name: string
  readonly label: string
}

export function ListFilterBar({
  query,
  hasRecord,
}: {
  query: URLSearchParams
  hasRecord: boolean
}): ReactNode {
  return (
    <search className="filters">
      <Text
        query={query}
        name="text"
        label="Filter activity"
        hint={hasRecord ? 'Search programs, calls and output' : 'Filter'}
      />
      {hasRecord && <Text query={query} name="tool" label="Tool" hint="Tool or server" />}
      <Choice query={query} name="outcome" label="Outcome" options={OUTCOMES} />
      <Choice query={query} name="time" label="Time" options={PERIODS} />
      {hasRecord && <Choice query={query} name="workspace" label="Workspaces" options={WORKSPACES} />}
    </search>
  )
}

function Text({ query, name, label, hint }: Field & { hint: string }): ReactNode {
  const inAddress = query.get(name) ?? ''
  const [typed, setTyped] = useState<string>()
  if (typed === inAddress) setTyped(undefined)
  useEffect(() => {
    const timer = typed === undefined ? undefined : setTimeout(() => setInAddress(name, typed), TYPING_MS)
    return () => clearTimeout(timer)
  }, [name, typed])
  return (
    <input
      type="search"
      name={name}
      aria-label={label}
      placeholder={hint}
      value={typed ?? inAddress}
      onChange={event => setTyped(event.target.value)}
    />
  )
}

function Choice({
  query,
  name,
  label,
  options,
}: Field & { options: readonly (readonly [string, string, ...number[]])[] }): ReactNode {
  return (
    <select
      aria-label={label}
      value={query.get(name) ?? ''}
      onChange={event => setInAddress(name, event.target.value)}
    >
      {options.map(([value, text]) => (
        <option key={value} value={value}>
          {text}
        </option>
      ))}
    </select>
  )
}
