import { writeSync } from 'node:fs'
import { workerData } from 'node:worker_threads'
import { type ChildSettings, PASSED_LIMIT } from '../wire/start.js'

// A thread of the child, so that it watches while a half blocks. It ends the process past its cap, or once the host is gone.

/** Nothing fills memory faster, so the next look need not come sooner than the room that is left allows. */
const FASTEST_MIB_PER_MS = 4
const SHORTEST_PAUSE_MS = 5
const LONGEST_PAUSE_MS = 200

const { halvesMiB, hostPid } = workerData as ChildSettings

function look(): void {
  const roomMiB = halvesMiB - process.memoryUsage.rss() / 1024 / 1024
  try {
    if (roomMiB < 0) writeSync(2, `${PASSED_LIMIT}\n`)
  } finally {
    if (roomMiB < 0 || process.ppid !== hostPid) process.kill(process.pid, 'SIGKILL')
  }
  setTimeout(look, Math.min(Math.max(roomMiB / FASTEST_MIB_PER_MS, SHORTEST_PAUSE_MS), LONGEST_PAUSE_MS))
}

look()
