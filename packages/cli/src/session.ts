import { messageOf } from '@oda/error-catalog'
import type { StartReceipt } from '@oda/protocol'
import { type Chat, type ChatOptions, createOda, type Oda, readPackageFolder } from '@oda/runtime'
import type { SavedPackage } from '@oda/services'
import { UsageError } from './exit.js'
import type { SharedFlags } from './flags.js'
import { appLog } from './terminal/printable.js'

export interface Session {
  readonly oda: Oda
  /** A new chat in which the person's packages have started. */
  openChat(options?: ChatOptions, signal?: AbortSignal): Promise<Chat>
}

/** Opens the runtime that the flags describe, for as long as `work` takes. */
export async function withSession<T>(flags: SharedFlags, work: (session: Session) => Promise<T>): Promise<T> {
  const folders = flags.package ?? []
  const packages = await Promise.all(
    folders.map(async folder => ({ folder, saved: await readPackageFolder(folder) })),
  )
  const oda = await createOda({
    workspace: flags.workspace,
    mode: flags.mode,
    network: flags.allowNetwork ? 'allow' : undefined,
    backend: flags.backend,
    readOnly: folders,
    log: appLog,
  })

  async function openChat(options?: ChatOptions, signal?: AbortSignal): Promise<Chat> {
    const chat = oda.chat(options)
    for (const { folder, saved } of packages) {
      await startPackage(chat, saved, signal).catch(async (error: unknown) => {
        await chat.close()
        throw new UsageError(`the package in ${folder} did not start: ${messageOf(error)}`)
      })
    }
    for (const { name, state, waitingFor, hints = [] } of chat.controls.packages.list()) {
      if (state === 'parked')
        appLog([`package "${name}" waits for: ${waitingFor.join(', ')}.`, ...hints].join(' '))
    }
    return chat
  }

  try {
    return await work({ oda, openChat })
  } finally {
    await oda.close()
  }
}

export async function startPackage(
  chat: Chat,
  saved: SavedPackage,
  signal?: AbortSignal,
): Promise<StartReceipt> {
  const { packages } = chat.controls
  return packages.run({ ...(await packages.define(saved)), mode: 'run' }, signal)
}
