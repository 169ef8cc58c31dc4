import type { Catalog } from '@oda/error-catalog'
import type { ToolContext } from '@oda/protocol'
import type { ChatInside } from '@oda/protocol/internal'

/** Names the expected namespaces that have no tool now, so that the agent does not conclude that there is none. */
export function noticeAbsentTools(
  chat: ChatInside,
  catalog: Catalog,
  call: ToolContext,
  matters: (namespace: string) => boolean = () => true,
): void {
  const namespaces = chat
    .expectedNamespaces()
    .filter(name => matters(name) && !chat.tools().some(({ path }) => path.length > 1 && path[0] === name))
  if (namespaces.length > 0) call.notice?.(catalog.message('TOOLS_ABSENT', { namespaces }))
}
