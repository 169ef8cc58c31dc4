import type { BindingPath, Checked, DeclaredTool } from '@oda/types'
import * as z from 'zod'

/** When programs are checked against their tools: after a run has failed, also before each run, or never. */
export const typeCheckSchema = z.enum(['explain', 'before', 'off'])
export type TypeCheck = z.infer<typeof typeCheckSchema>

/** A line and a column of the program's own text, both from 1. */
const placeSchema = z.object({ line: z.int(), column: z.int() })

const findingSchema = placeSchema.extend({
  end: placeSchema.describe('Just past the text that it is about.'),
  kind: z.enum(['syntax', 'tool', 'argument', 'result', 'await']),
  message: z.string(),
  certain: z.boolean().describe('Whether the program is sure to make a call that fails.'),
})
export type Finding = z.infer<typeof findingSchema>

export const programCheckSchema = z.object({
  findings: z.array(findingSchema).describe('In the order of the text.'),
  incomplete: z.string().optional().describe('Why the program, or the rest of it, was not checked.'),
})
export type ProgramCheck = z.infer<typeof programCheckSchema>

export interface CheckedTool extends Omit<DeclaredTool, 'description' | 'instructions'> {
  /** The tool's own validator, which has the last word on a suspect argument. Default: its `inputSchema` has. */
  checkArguments?(args: unknown): Checked | Promise<Checked>
}

export interface CheckRequest {
  readonly program: string
  readonly tools: readonly CheckedTool[]
  /** Tools that exist, but may not be called. */
  readonly denied?: readonly Pick<DeclaredTool, 'path' | 'plainPath'>[] | undefined
  /** Namespaces whose tools may still arrive, or change after a call to one of them. */
  readonly changing?: readonly string[] | undefined
  /** A tool that adds tools outside any namespace, and the tools that it may replace. */
  readonly adder?: { readonly path: BindingPath; readonly replaces: readonly string[] } | undefined
  /** How a run of the program failed. That mistake is left out, and so is a syntax error. */
  readonly failure?: { readonly kind: string; readonly message: string } | undefined
  /** The tools that the run called successfully. They existed, even if they are gone now. */
  readonly called?: readonly string[] | undefined
  readonly signal?: AbortSignal | undefined
  /** Checks with the same owner queue together, and owners take turns. */
  readonly owner?: string | undefined
}

/** Finds a program's mistakes about tools, without running it. */
export interface TypeChecker {
  /** Never rejects: a check that gave up, or was aborted, says so in `incomplete`. */
  check(request: CheckRequest): Promise<ProgramCheck>
  close(): Promise<void>
}
