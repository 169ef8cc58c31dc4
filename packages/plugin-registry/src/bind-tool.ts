import type { Tool, ToolContext } from '@oda/types'
import { onAbort } from '@oda/util/internal'
import type { Lifetime } from './lifetime.js'

interface BoundContext extends ToolContext {
  /** The context that the wrapped tool gets, with a signal of its own. */
  inner?: ToolContext
}

/** The same tool, whose calls abort and reject when `lifetime` starts to stop, and do not begin after that. */
export function bindTool(tool: Tool, lifetime: Lifetime): Tool<unknown, unknown, BoundContext> {
  const render = tool.render?.bind(tool)
  const presentationMeta = tool.presentationMeta?.bind(tool)
  return {
    ...tool,
    async execute(args, context) {
      const call = new AbortController()
      const inner = { ...context, signal: call.signal }
      context.inner = inner
      const detach = onAbort(context.signal, () => call.abort(context.signal.reason))
      try {
        return await lifetime.until(
          () => tool.execute(args, inner),
          reason => call.abort(reason),
        )
      } finally {
        detach()
      }
    },
    ...(render && {
      render: (args, value, context) => lifetime.until(() => render(args, value, context?.inner)),
    }),
    ...(presentationMeta && {
      presentationMeta: (args, value, context) =>
        lifetime.until(() => presentationMeta(args, value, context?.inner)),
    }),
  }
}
