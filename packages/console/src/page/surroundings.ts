import { createContext, useContext } from 'react'
import type { Facts } from '../frame-wire.js'
import type { Snapshot } from '../wire.js'

/** What a card or a package's frame needs from the top of the page, wherever it is shown. */
export interface Surroundings extends Pick<Facts, 'theme' | 'followsSystem'> {
  readonly snapshot: Snapshot
  /** Whether Oda is there. While it is not, the snapshot tells how things stood at `lostAt`. */
  readonly live: boolean
  readonly lostAt: number | undefined
}

export const SurroundingsContext = createContext<Surroundings | undefined>(undefined)

export function useSurroundings(): Surroundings {
  const surroundings = useContext(SurroundingsContext)
  if (!surroundings) throw new Error('A frame is shown outside the app.')
  return surroundings
}
