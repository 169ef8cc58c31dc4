import { openSync, readdirSync } from 'node:fs'
import type { Stdio } from './descriptors.js'
import { readProc } from './process-table.js'

const O_CLOEXEC = 0o2000000
let strays: readonly number[] | undefined
let nothing: number | undefined

/**
 * Whatever started the host may have left it descriptors that stay open across exec, and an open file or socket is
 * beyond any limit. Node cannot close one for a child, so this puts /dev/null in its place.
 */
export function coverStrays(stdio: readonly Stdio[]): Stdio[] {
  strays ??= process.platform === 'linux' ? findStrays() : []
  const length = Math.max(stdio.length, ...strays.map(fd => fd + 1))
  const covered = Array.from({ length }, (_, fd) => stdio[fd] ?? 'ignore')
  for (const fd of strays) if (covered[fd] === 'ignore') covered[fd] = nothing ??= openSync('/dev/null', 'r')
  return covered
}

/** Node opens everything close-on-exec, so one look is enough. */
function findStrays(): number[] {
  return readdirSync('/proc/self/fd')
    .map(Number)
    .filter(fd => {
      const flags = /^flags:\s*(\d+)/m.exec(readProc(`self/fdinfo/${fd}`))?.[1]
      return fd > 2 && flags !== undefined && (Number.parseInt(flags, 8) & O_CLOEXEC) === 0
    })
}
