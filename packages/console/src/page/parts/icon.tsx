import type { ReactNode } from 'react'

const shapes = {
  activity: 'M1.5 8h3l2-5 3 10 2-5h3',
  editor: 'M5.5 4.5 2 8l3.5 3.5m5-7L14 8l-3.5 3.5',
  plugins: 'M8 1.5 14 5v6l-6 3.5L2 11V5zM2 5l6 3.5L14 5M8 8.5v6',
  theme: 'M8 2a6 6 0 1 0 6 6.6A4.6 4.6 0 0 1 8 2z',
  chevron: 'm6 4 4 4-4 4',
  done: 'm3.5 8.5 3 3 6-7',
  failed: 'm4.5 4.5 7 7m0-7-7 7',
  aborted: 'M4.5 4.5h7v7h-7z',
  running: 'M8 2.5A5.5 5.5 0 1 1 2.5 8',
  play: 'M5 3v10l8-5z',
  question:
    'M8 1.5 13.5 3.5v4c0 3.500-2.300 5.800-5.500 7-3.200-1.200-5.500-3.500-5.500-7v-4zM8 5v3.500M8 11v.01',
}

export function Icon({ name, label }: { name: keyof typeof shapes; label?: string }): ReactNode {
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
