import { createOda, type Oda } from '@oda/runtime'
import type { SharedFlags } from './flags.js'
import { printable } from './terminal/printable.js'

/** Opens the runtime that the flags describe, for as long as `work` takes. */
export async function withOda<T>(flags: SharedFlags, work: (oda: Oda) => Promise<T>): Promise<T> {
  const oda = await createOda({
    workspace: flags.workspace,
    mode: flags.mode,
    network: flags.allowNetwork ? 'allow' : undefined,
    backend: flags.backend,
    log: line => process.stderr.write(`oda: ${printable(line)}\n`),
  })
  try {
    return await work(oda)
  } finally {
    await oda.close()
  }
}
