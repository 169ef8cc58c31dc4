import { createContext, useContext } from 'react'
import type { Facts } from '../frame-wire.js'
import type { Snapshot } from '../wire.js'

/** What a package's frame needs from the top of the page, wherever it is shown. */
export interface Surroundings extends Pick<Facts, 'theme' | 'followsSystem'> {
  readonly snapshot: Snapshot
}

export const SurroundingsContext = createContext<Surroundings | undefined>(undefined)

export function useSurroundings(): Surroundings {
  const surroundings = useContext(SurroundingsContext)
  if (!surroundings) throw new Error('A frame is shown outside the app.')
  return surroundings
}
