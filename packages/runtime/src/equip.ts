import { agentTools } from '@oda/agent-tools/internal'
import type { ChatParts } from '@oda/chat/internal'
import type { ServiceProvider } from '@oda/protocol'
import type { ChatInside } from '@oda/protocol/internal'
import { chatServices } from '@oda/services/internal'
import type { Layers } from './layers.js'
import { releaseChat } from './sharing.js'

/** Gives a new chat its packages, their services and the built-in tools, all under the chat's access. */
export function equip(
  chat: ChatInside,
  layers: Layers &
    Pick<Parameters<typeof agentTools>[2], 'redact' | 'typeChecking' | 'search' | 'knownTypes'>,
  log: (line: string) => void,
  credentials: ServiceProvider,
): ReturnType<ChatParts['equip']> {
  const facts = { id: chat.id, createdAt: Date.now() }
  const { routes, services, defaultServices } = chatServices({ ...layers, access: chat.access, chat: facts })
  const packages = layers.pluginRegistry.open({
    id: chat.id,
    workspace: chat.access.workspace,
    services,
    defaultServices: { ...defaultServices, credentials },
    addTool: tool => chat.addTool(tool),
    tools: () => chat.describeTools(),
    ...(chat.callTool && { callTool: chat.callTool.bind(chat) }),
    ...(chat.onToolsChanged && { onToolsChanged: chat.onToolsChanged.bind(chat) }),
    emit: event => chat.emit(event),
    log,
    redact: layers.redact,
  })
  const own = agentTools(chat, packages, layers)
  async function close(): Promise<void> {
    await own.jobs.close()
    layers.search?.release()
    await releaseChat(chat.access.chatId ?? chat.id, layers, log)
  }
  return { ...own, packages, routesOrigin: pluginId => routes.originOf(pluginId), close }
}
