import { defaultCatalog } from '@oda/error-catalog'
import { whenAborted } from './interrupt.js'
import type { Session } from './session.js'

/** For a command whose answer covers every tool: waits until each server and API has connected or failed, and names the latter. */
export async function waitForServers({ sources, log }: Session, signal: AbortSignal): Promise<void> {
  const statuses = (await Promise.race([sources.settled(), whenAborted(signal)])) ?? []
  const names = statuses.filter(({ problem }) => problem !== undefined).map(({ name }) => name)
  if (names.length > 0) log(`warning: ${defaultCatalog.message('CHECK_SERVERS_ABSENT', { names })}`)
}
