import { realpathSync } from 'node:fs'
import { ownFile } from '@oda/util/internal'

/** The script that Node runs as the `oda` command. */
export function ownScript(): string {
  return realpathSync(ownFile(import.meta.url, '../bin/oda.js'))
}
