import type { ToolContext } from '@oda/types'

/** Whether code made the call, a program or a package, and so gets the value and not what `render` gives. */
export function getsValue({ runId, pluginId }: Partial<ToolContext>): boolean {
  return runId !== undefined || pluginId !== undefined
}
