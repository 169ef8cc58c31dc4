import type { ToolAnnotations } from '@oda/protocol'

// MCP's hints for the built-in tools. They say what a tool does in the widest access mode.

/** Changes nothing, and reaches nothing beyond this computer. */
export const READS: ToolAnnotations = { readOnlyHint: true, openWorldHint: false }
/** Adds something, and takes nothing away. */
export const ADDS: ToolAnnotations = { readOnlyHint: false, destructiveHint: false, openWorldHint: false }
/** May overwrite or remove something on this computer. */
export const CHANGES: ToolAnnotations = { readOnlyHint: false, destructiveHint: true, openWorldHint: false }
/** Runs the caller's code or sends its request, which may do anything. */
export const DOES_ANYTHING: ToolAnnotations = {
  readOnlyHint: false,
  destructiveHint: true,
  openWorldHint: true,
}
