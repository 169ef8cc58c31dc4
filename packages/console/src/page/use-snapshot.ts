import { useEffect, useState } from 'react'
import type { Snapshot } from '../wire.js'
import { address } from './api.js'

/** `refused` means that a server answered and did not know the token: Oda has restarted. */
export type Connection = 'connecting' | 'live' | 'lost' | 'refused'

const RETRY_MS = 2000

export function useSnapshot(): { snapshot: Snapshot | undefined; connection: Connection } {
  const [snapshot, setSnapshot] = useState<Snapshot>()
  const [connection, setConnection] = useState<Connection>('connecting')
  const [attempt, setAttempt] = useState(0)
  useEffect(() => {
    const events = new EventSource(address('/events'))
    let retry: ReturnType<typeof setTimeout> | undefined
    events.onmessage = ({ data }: MessageEvent<string>) => {
      setSnapshot(JSON.parse(data) as Snapshot)
      setConnection('live')
    }
    events.onerror = () => {
      const gaveUp = events.readyState === EventSource.CLOSED
      setConnection(gaveUp ? 'refused' : 'lost')
      if (gaveUp) retry = setTimeout(() => setAttempt(attempt + 1), RETRY_MS)
    }
    return () => {
      clearTimeout(retry)
      events.close()
    }
  }, [attempt])
  return { snapshot, connection }
}
