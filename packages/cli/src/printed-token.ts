import { fstatSync, realpathSync, statSync } from 'node:fs'
import type { Secrets } from '@oda/config'
import { appLog } from './terminal/output.js'

/** Keeps the token of a server's address out of the log, errors and records. */
export function redactTokenIn(url: string, secrets: Secrets): void {
  const token = new URL(url).searchParams.get('token')
  if (token) secrets.add(token)
}

/** The files that stdout and stderr are redirected to. A token that is printed ends up in them. */
export function outputFiles(): string[] {
  return [...new Set([1, 2].flatMap(fileOf))]
}

function fileOf(descriptor: number): string[] {
  const open = fstatSync(descriptor)
  if (!open.isFile() || open.nlink === 0) return []
  try {
    const path = realpathSync.native(`/dev/fd/${descriptor}`)
    if (!path.startsWith('/dev/fd/') && statSync(path).ino === open.ino) return [path]
  } catch {
    // Not every system can name the file behind a descriptor.
  }
  appLog(
    'warning: the token is printed to a file that Oda cannot hide. Keep that file where programs cannot read it.',
  )
  return []
}
