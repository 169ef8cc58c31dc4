import { denialCodes } from '@oda/confinement/internal'
import * as z from 'zod'
import { PROTOCOL_VERSION } from './framing.js'

const version = z.literal(PROTOCOL_VERSION)
const id = z.int().positive()
const fault = z.strictObject({ path: z.string(), reason: z.string() })

/** The head of a frame from the host. */
const hostFrameSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('paths'), global: z.string() }),
  z.strictObject({
    type: z.literal('start'),
    version,
    valueBytes: z.int().positive(),
    parts: z.literal(true).optional(),
  }),
  z.strictObject({ type: z.literal('result'), id }),
  z.strictObject({ type: z.literal('error'), id, toolName: z.string(), message: z.string() }),
  z.strictObject({ type: z.literal('compiled') }),
  z.strictObject({
    type: z.literal('uncompiled'),
    message: z.string(),
    place: z.strictObject({ line: z.int().positive(), column: z.int().positive() }).optional(),
  }),
])
export type HostFrame = z.infer<typeof hostFrameSchema>

/** A frame from the host, ready to send: its two JSON texts, or its bytes in one or more pieces. */
export type Outgoing = { readonly head: string; readonly body?: string | undefined } | Buffer | Buffer[]

const callFrameSchema = z.strictObject({
  type: z.literal('call'),
  id,
  global: z.string(),
  path: z.array(z.string()),
  omitted: z.array(z.string()).optional(),
  omittedBytes: z.int().positive().optional(),
  fault: fault.optional(),
})
export type CallFrame = z.infer<typeof callFrameSchema>

/** Where the properties were that a call's arguments left out, such as `['filters', 0, 'after']`. */
export const omittedPathsSchema = z.array(z.array(z.union([z.string(), z.int().nonnegative()])).min(1))
export type ArgumentPath = readonly (string | number)[]

const filePath = z.string().max(8192)
/** `file` is the name that the file has in stacks, and `path` the one for messages. The host opens neither. */
const compileFrameSchema = z.strictObject({ type: z.literal('compile'), file: filePath, path: filePath })
export type CompileFrame = z.infer<typeof compileFrameSchema>
/** The same names, for a file that Node ran and that the coming error's stack leads through. */
const sourceFrameSchema = compileFrameSchema.extend({ type: z.literal('source') })
export type SourceFrame = z.infer<typeof sourceFrameSchema>
export type CompileAnswer = Extract<HostFrame, { type: 'compiled' | 'uncompiled' }>

/** The head of a frame from the child. */
export const childFrameSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('started'), version }),
  callFrameSchema,
  compileFrameSchema,
  sourceFrameSchema,
  z.strictObject({ type: z.literal('denied'), code: z.enum(denialCodes), path: z.string().optional() }),
  z.strictObject({
    type: z.literal('unreached'),
    fault: z.enum(['outside', 'refused', 'listen', 'unix']),
    port: z.int().optional(),
  }),
  z.strictObject({ type: z.literal('command'), line: z.string(), cwd: z.string(), failed: z.boolean() }),
  z.strictObject({ type: z.literal('part') }),
  z.strictObject({ type: z.literal('returned'), followsParts: z.literal(true).optional() }),
  z.strictObject({ type: z.literal('threw'), headline: z.string(), stack: z.string() }),
  z.strictObject({ type: z.literal('unrenderable') }),
  z.strictObject({ type: z.literal('invalid-value'), fault }),
  z.strictObject({ type: z.literal('oversized-value') }),
])
export type ChildFrame = z.infer<typeof childFrameSchema>

/** Accepts exactly what `childFrameSchema` does, and an ordinary call sooner. */
export function checkChildFrame(head: unknown): ChildFrame | undefined {
  return isOrdinaryCall(head) ? head : childFrameSchema.safeParse(head).data
}

function isOrdinaryCall(head: unknown): head is CallFrame {
  if (typeof head !== 'object' || head === null) return false
  const { type, id, global, path } = head as Record<string, unknown>
  return (
    type === 'call' &&
    typeof id === 'number' &&
    Number.isSafeInteger(id) &&
    id > 0 &&
    typeof global === 'string' &&
    Array.isArray(path) &&
    path.every(name => typeof name === 'string') &&
    Object.keys(head).length === 4
  )
}
