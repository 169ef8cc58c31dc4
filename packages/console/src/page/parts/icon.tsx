import { type ReactNode, useContext } from 'react'
import { SurroundingsContext } from '../surroundings.js'

const shapes = {
  activity: 'M1.5 8h3l2-5 3 10 2-5h3',
  editor: 'M5.5 4.5 2 8l3.5 3.5m5-7L14 8l-3.5 3.5',
  plugins: 'M8 1.5 14 5v6l-6 3.5L2 11V5zM2 5l6 3.5L14 5M8 8.5v6',
  servers: 'M2.500 2.500h11v4.500h-11zM2.500 9h11v4.500h-11zM5 4.750v.01M5 11.250v.01',
  theme: 'M8 2a6 6 0 1 0 6 6.6A4.6 4.6 0 0 1 8 2z',
  chevron: 'm6 4 4 4-4 4',
  done: 'm3.5 8.5 3 3 6-7',
  failed: 'm4.5 4.5 7 7m0-7-7 7',
  aborted: 'M4.5 4.5h7v7h-7z',
  mixed: 'M8 2.500 14 13H2zM8 6.500v3M8 11.250v.01',
  queued: 'M8 2.500a5.500 5.500 0 1 0 0 11 5.500 5.500 0 0 0 0-11zM8 5v3l2 1.500',
  running: 'M8 2.5A5.5 5.5 0 1 1 2.5 8',
  unknown: 'M5.500 5.500a2.500 2.500 0 1 1 3.700 2.200C8.500 8.100 8 8.600 8 9.500M8 12.500v.01',
  play: 'M5 3v10l8-5z',
  question:
    'M8 1.5 13.5 3.5v4c0 3.500-2.300 5.800-5.500 7-3.200-1.200-5.500-3.500-5.500-7v-4zM8 5v3.500M8 11v.01',
}

export function Icon({ name, label }: { name: keyof typeof shapes; label?: string }): ReactNode {
  const isAway = useContext(SurroundingsContext)?.live === false
  // While Oda is away, nobody knows whether the work goes on.
  if (name === 'running' && isAway) return <Icon name="unknown" label="unknown" />
  return (
    <svg
      className={`icon icon-${name}`}
      viewBox="0 0 16 16"
      role={label && 'img'}
      aria-label={label}
      aria-hidden={!label}
    >
      <path d={shapes[name]} />
    </svg>
  )
}
