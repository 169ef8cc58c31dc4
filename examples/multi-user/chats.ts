import { once } from 'node:events'
import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { type Approve, type Chat, createOda } from '@oda/runtime'
import { sharedTools, toolsOf, type User } from './users.js'

const IDLE_MS = 30 * 60_000

/** A user answers questions about tools through the chat's controls, so this waits until one is settled. */
const approve: Approve = async ({ kind, signal }) => {
  if (kind === 'tool') await once(signal, 'abort')
  return false
}

export interface Chats {
  /** The user's chat, opened if there is none. One for each user, since Oda takes turns between chats. */
  of(user: User): Promise<Chat>
  end(user: User): Promise<void>
  close(): Promise<void>
}

/** One runtime for all users. Each works in a folder of their own under `folder`, and can read no other. */
export async function openChats(folder: string): Promise<Chats> {
  const oda = await createOda({
    workspace: folder,
    mode: 'workspace-write',
    reads: 'workspace',
    tools: sharedTools,
    // Packages and `web_fetch` work from inside this process, so they are not for a user to approve.
    policy: { 'package_*': 'deny', web_fetch: 'deny' },
    approve,
    limits: { memoryMiB: 512, processes: 32 },
    maxResultCharacters: 50_000,
  })
  const open = new Map<string, { chat: Chat; idle: NodeJS.Timeout; closing?: Promise<void> }>()

  async function end({ name }: User): Promise<void> {
    const entry = open.get(name)
    if (!entry) return
    clearTimeout(entry.idle)
    entry.closing ??= entry.chat.close().then(() => void open.delete(name))
    await entry.closing
  }

  async function of(user: User): Promise<Chat> {
    await open.get(user.name)?.closing
    const known = open.get(user.name)
    known?.idle.refresh()
    if (known) return known.chat
    const workspace = join(oda.workspace, user.name)
    mkdirSync(workspace, { recursive: true })
    const chat = oda.chat({ id: user.name, context: user, workspace, tools: toolsOf(user) })
    open.set(user.name, { chat, idle: setTimeout(() => void end(user), IDLE_MS).unref() })
    return chat
  }

  return { of, end, close: () => oda.close() }
}
