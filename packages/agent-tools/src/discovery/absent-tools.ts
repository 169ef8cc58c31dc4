import type { Catalog } from '@oda/error-catalog'
import type { ToolContext } from '@oda/protocol'
import type { ChatInside } from '@oda/protocol/internal'

/** The expected namespaces that have no tool now. */
export function absentNamespaces(chat: ChatInside): string[] {
  return chat
    .expectedNamespaces()
    .filter(name => !chat.tools().some(({ path }) => path.length > 1 && path[0] === name))
}

/** Names the absent namespaces, so that the agent does not conclude that there is none. */
export function noticeAbsentTools(
  chat: ChatInside,
  catalog: Catalog,
  call: ToolContext,
  matters: (namespace: string) => boolean = () => true,
): void {
  const namespaces = absentNamespaces(chat).filter(matters)
  if (namespaces.length > 0) call.notice?.(catalog.message('TOOLS_ABSENT', { namespaces }))
}
