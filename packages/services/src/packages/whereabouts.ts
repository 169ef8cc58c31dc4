import { basename } from 'node:path'
import type { ServiceProvider } from '@oda/protocol'
import { workspaceIdOf } from '@oda/util/internal'

export interface ChatFacts {
  readonly id: string
  /** Milliseconds since 1970. */
  readonly createdAt: number
}

const workspaceRegistryDocs = `// One entry: the chat's workspace. Its id is the same for the same path, and sessionIds holds the chat's id.
list(): { id: string; path: string; title: string; sessionIds: string[] }[]

// Example
return { inject: ['workspaceRegistry'], apply(ctx) { console.log(ctx.workspaceRegistry.list()[0].path) } }`

const sessionsDocs = `// One entry: this chat. cwd is its workspace, and createdAt is in milliseconds since 1970.
list(): { id: string; header: { id: string; cwd: string; createdAt: number } }[]

// Example
return { inject: ['sessions'], apply(ctx) { console.log(ctx.sessions.list()[0].id) } }`

export function workspaceRegistryService(chat: ChatFacts, path: string): ServiceProvider {
  return {
    description: "The chat's workspace.",
    docs: workspaceRegistryDocs,
    open: () => ({
      list: () => [{ id: workspaceIdOf(path), path, title: basename(path) || path, sessionIds: [chat.id] }],
    }),
  }
}

export function sessionsService({ id, createdAt }: ChatFacts, cwd: string): ServiceProvider {
  return {
    description: "The chat's id and when it began.",
    docs: sessionsDocs,
    open: () => ({ list: () => [{ id, header: { id, cwd, createdAt } }] }),
  }
}
