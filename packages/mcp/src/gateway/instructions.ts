import type { Chat, ToolMode } from '@oda/protocol'

/** Some clients cut a server's instructions at 2,048 characters. */
const LONGEST = 2_000
const LONGEST_NAME = 100

const PROGRAMS = `A program calls a tool as await tools.<server>.<tool>({ ...args }). It can chain, loop over and filter many calls, and only what it prints or returns comes back. A search declares its best matches, and tool_describe({ names }) any other tool:
return await tools.tool_search({ query: "what you need" })`

const BY_RUN_CODE = 'Call run_code with a TypeScript program (tools.tool_search finds tools) to use'

/** How the first sentence starts, and the details that follow it. */
const TEACHING: Record<ToolMode, { opening: string; details: string }> = {
  code: { opening: BY_RUN_CODE, details: PROGRAMS },
  direct: {
    opening: 'Call a tool directly (tool_search finds one) to use',
    details: `A server's tools are named <server>__<tool>. tool_search and tool_describe call them <server>.<tool>.`,
  },
  both: {
    opening: BY_RUN_CODE,
    details: `${PROGRAMS}\n\nFor a single call, use the tool directly. A server's are named <server>__<tool>.`,
  },
}

/** What a client is told before it has listed any tool. */
export interface Introduction {
  readonly toolMode: ToolMode
  readonly servers: readonly string[]
  /** Why the chat has less access than the person chose. */
  readonly accessNote?: string | undefined
}

/**
 * In some clients this is all that the model sees of Oda until it asks for a tool, and Codex shows only the first 250
 * characters. So the first sentence says what to call, and names the servers.
 */
export function instructionsFor({ toolMode, servers, accessNote }: Introduction): string {
  const { opening, details } = TEACHING[toolMode]
  const rest = [details, ...(accessNote ? [accessNote] : [])].join('\n\n')
  const text = (names: string): string =>
    `${opening} Oda's file, shell and web tools${names && `, and the user's MCP servers and APIs: ${names}`}.\n\n${rest}`
  return text(listed(servers, LONGEST - text(' ').length))
}

/** The namespaces of the tools that have arrived. */
export function serversIn(chat: Chat): string[] {
  return [...new Set(chat.controls.tools().flatMap(({ name }) => /^[^.]+(?=\.)/.exec(name) ?? []))]
}

/** As many names as fit. One that is not a plain word is quoted, so that it cannot pass for an instruction. */
function listed(names: readonly string[], room: number): string {
  const rest = (count: number): string => `and ${count} more`
  const shown: string[] = []
  let left = room - rest(names.length).length
  for (const name of names) {
    const text = /^[\w-]+$/.test(name) ? name : JSON.stringify(name)
    if (text.length > LONGEST_NAME || text.length + 2 > left) continue
    shown.push(text)
    left -= text.length + 2
  }
  return [...shown, ...(shown.length < names.length ? [rest(names.length - shown.length)] : [])].join(', ')
}
