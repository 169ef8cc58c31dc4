import type { RequestId } from '@modelcontextprotocol/client'

/** How much of each end of a message is looked at. Only its one large member lies between them. */
export const END_LENGTH = 1024

const SCALAR = String.raw`(?:"(?:[^"\\]|\\.)*"|[\w.+-]+)`
const MEMBER = String.raw`\s*"\w+"\s*:\s*${SCALAR}\s*`
const ID = String.raw`\s*"id"\s*:\s*(?:"([^"\\]*)"|(-?\d+))\s*`
const ID_AT_START = new RegExp(String.raw`^\{(?:${MEMBER},)*${ID}[,}]`)
const ID_AT_END = new RegExp(String.raw`,${ID}(?:,${MEMBER})*\}[^{}]*$`)

/** What can be told of a JSON-RPC message that is too long or too damaged to parse. */
export interface Outline {
  readonly kind: 'request' | 'response' | undefined
  readonly id: RequestId | undefined
  /** Whether it has a `jsonrpc` member, which a log line in JSON does not. */
  readonly isJsonRpc: boolean
}

/** Other text may stand before and after the message. An `id` inside its result or arguments is not taken for its own. */
export function outlineOf(text: string): Outline {
  const from = text.search(/\{\s*"/)
  if (from === -1) return { kind: undefined, id: undefined, isJsonRpc: false }
  const [start, end] = [text.slice(from, from + END_LENGTH), text.slice(-END_LENGTH)]
  const [, name, digits] = ID_AT_START.exec(start) ?? ID_AT_END.exec(end) ?? []
  const member = /"(method|params|result|error)"\s*:/.exec(start)?.[1]
  return {
    kind: member === undefined ? undefined : ['result', 'error'].includes(member) ? 'response' : 'request',
    id: digits === undefined ? name : Number(digits),
    isJsonRpc: /"jsonrpc"\s*:/.test(start + end),
  }
}
