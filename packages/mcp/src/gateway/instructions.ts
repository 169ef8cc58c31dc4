import type { Chat, ToolMode } from '@oda/protocol'

/** Some clients cut a server's instructions at 2,048 characters. */
const LONGEST = 2_000
const LONGEST_NAME = 100

const PROGRAMS = `Call run_code with a TypeScript program that calls them, as await tools.<server>.<tool>({ ...args }). One program can chain, loop over and filter many calls, and only what it prints or returns comes back.`

const DISCOVERY = `Find a tool, then read its declaration, with these programs:
return await tools.tool_search({ query: "what you need" })
return await tools.tool_describe({ names: ["a name that was found"] })`

const HOW_TO_CALL: Record<ToolMode, string> = {
  code: `${PROGRAMS}\n\n${DISCOVERY}`,
  direct: `Call each tool directly; a server's are named <server>__<tool>. tool_search finds a tool by what it does, and tool_describe gives its declaration.`,
  both: `${PROGRAMS} For a single call, use the tool directly; a server's are named <server>__<tool>.\n\n${DISCOVERY}`,
}

/** What a client is told before it has listed any tool. */
export interface Introduction {
  readonly toolMode: ToolMode
  readonly servers: readonly string[]
  /** Why the chat has less access than the person chose. */
  readonly accessNote?: string | undefined
}

/** In some clients this is all that the model sees of Oda until it asks for a tool. */
export function instructionsFor({ toolMode, servers, accessNote }: Introduction): string {
  const hasServers = servers.length > 0
  const purpose = `Oda gives you ${hasServers ? "the tools of the user's MCP servers, and " : ''}sandboxed tools for files, commands and the web.`
  const text = [`${purpose} ${HOW_TO_CALL[toolMode]}`, ...(accessNote ? [accessNote] : [])].join('\n\n')
  if (!hasServers) return text
  const start = `${text}\n\nUse Oda for any work with these servers: `
  return start + listed(servers, LONGEST - start.length)
}

/** The namespaces of the tools that have arrived. */
export function serversIn(chat: Chat): string[] {
  return [...new Set(chat.controls.tools().flatMap(({ name }) => /^[^.]+(?=\.)/.exec(name) ?? []))]
}

/** As many names as fit. One that is not a plain word is quoted, so that it cannot pass for an instruction. */
function listed(names: readonly string[], room: number): string {
  const rest = (count: number): string => `and ${count} more, which tool_search finds`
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
