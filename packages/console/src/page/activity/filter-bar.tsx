import type { ReactNode } from 'react'
import type { Filter } from '../../wire.js'

/** Up to this many calls or lines are read at a glance, and get no filter. */
export const FEW = 10

export const isFiltering = ({ text, faultsOnly }: Filter): boolean => Boolean(text || faultsOnly)

interface Props {
  readonly label: string
  /** The name of the box for `faultsOnly`. */
  readonly faults: string
  readonly filter: Filter
  readonly onFilter: (filter: Filter) => void
}

export function FilterBar({ label, faults, filter, onFilter }: Props): ReactNode {
  return (
    <div className="row filter-bar">
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        maxLength={200}
        value={filter.text ?? ''}
        onChange={event => onFilter({ ...filter, text: event.target.value })}
      />
      <label>
        <input
          type="checkbox"
          checked={filter.faultsOnly ?? false}
          onChange={event => onFilter({ ...filter, faultsOnly: event.target.checked })}
        />
        {faults}
      </label>
    </div>
  )
}
