import type { ReactNode } from 'react'
import type { Status } from './connection.js'
import { timeOfDay } from './words.js'

export const statusLabels: Readonly<Record<Status, string>> = {
  connecting: 'Connecting',
  live: 'Live',
  silent: 'Not responding',
  lost: 'Reconnecting',
  gone: 'Disconnected',
  closed: 'Ended',
  refused: 'Ended',
}

const CAUSES: Readonly<Partial<Record<Status, string>>> = {
  silent: 'Oda does not respond. It may be busy, or suspended.',
  lost: 'The connection to Oda is lost.',
  gone: 'Oda cannot be reached, and has probably ended. A new one has a new address.',
  closed: 'Oda has closed this console, and its address will not work again.',
  refused: 'Oda has restarted, and this address no longer works. Open the one that it printed.',
}

/** Says why nothing on the page can be done, and what its contents are still worth. */
export function ConnectionNotice({
  status,
  lostAt,
}: {
  status: Status
  lostAt: number | undefined
}): ReactNode {
  if (lostAt === undefined) return null
  return (
    <p className="notice" role="alert">
      <strong>{CAUSES[status]}</strong> The page shows how things stood at {timeOfDay(lostAt)}. What became of
      work that was under way is unknown.
      {status !== 'silent' && status !== 'lost' && (
        <>
          {' '}
          Recorded runs can be read with <code>oda history</code>, or in the next console.
        </>
      )}
    </p>
  )
}
