import { mkdir, rm, stat, utimes } from 'node:fs/promises'
import { setTimeout as delay } from 'node:timers/promises'

const HEARTBEAT_MS = 1000
/** A lock untouched for this long belongs to a process that has ended. */
const ABANDONED_MS = 10_000
/** Longer than the slowest work done under a lock, which is one token request. */
const WAIT_MS = 45_000
const RETRY_MS = 20

/**
 * Runs `work` while no other process or call holds the folder `lock`. Written here because the usual
 * libraries install signal handlers, which would end the host before it has ended its children.
 */
export async function withLock<T>(lock: string, stillHeld: () => Error, work: () => Promise<T>): Promise<T> {
  const deadline = performance.now() + WAIT_MS
  while (!(await take(lock))) {
    if (performance.now() > deadline) throw stillHeld()
    if (await isAbandoned(lock)) await reclaim(lock)
    await delay(RETRY_MS)
  }
  const heartbeat = setInterval(() => void utimes(lock, new Date(), new Date()).catch(() => {}), HEARTBEAT_MS)
  try {
    return await work()
  } finally {
    clearInterval(heartbeat)
    await release(lock)
  }
}

/** One waiter at a time, or a second could remove the lock that the first has just taken. */
async function reclaim(lock: string): Promise<void> {
  const turn = `${lock}.reclaim`
  if (await take(turn)) {
    if (await isAbandoned(lock)) await release(lock)
    await release(turn)
  } else if (await isAbandoned(turn)) await release(turn)
}

async function take(lock: string): Promise<boolean> {
  try {
    await mkdir(lock, { mode: 0o700 })
    return true
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false
    throw error
  }
}

function release(lock: string): Promise<void> {
  return rm(lock, { recursive: true, force: true })
}

function isAbandoned(lock: string): Promise<boolean> {
  return stat(lock).then(
    ({ mtimeMs }) => Math.abs(Date.now() - mtimeMs) > ABANDONED_MS,
    () => false,
  )
}
