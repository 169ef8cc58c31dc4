import type { Tool } from '@oda/types'
import { onAbort } from '@oda/util/internal'
import type { Lifetime } from './lifetime.js'

/** The same tool, whose calls abort and reject when `lifetime` starts to stop, and do not begin after that. */
export function bindTool(tool: Tool, lifetime: Lifetime): Tool {
  const render = tool.render?.bind(tool)
  const presentationMeta = tool.presentationMeta?.bind(tool)
  return {
    ...tool,
    async execute(args, context) {
      const call = new AbortController()
      const detach = onAbort(context.signal, () => call.abort(context.signal.reason))
      try {
        return await lifetime.until(
          () => tool.execute(args, { ...context, signal: call.signal }),
          reason => call.abort(reason),
        )
      } finally {
        detach()
      }
    },
    ...(render && {
      render: (args, value, context) => lifetime.until(() => render(args, value, context)),
    }),
    ...(presentationMeta && {
      presentationMeta: (args, value, context) =>
        lifetime.until(() => presentationMeta(args, value, context)),
    }),
  }
}
