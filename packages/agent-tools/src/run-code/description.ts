import type { ChatInside } from '@oda/protocol/internal'

/** One MCP client cuts descriptions at 2,048 characters. */
const LONGEST = 1990

const teaching = (
  mode: string,
): string => `Run one TypeScript program that calls your tools. Use it to chain, loop over or filter calls: only what it prints or returns comes back.

code is the body of an async function: use await, console.log and return (plain JSON only). Call tools as await tools.name({ ...args }) or tools.server.name(...); Promise.all overlaps calls. A failed call throws ToolCallError { toolName, message, data }. tools.server.name.raw(...) gives an MCP tool's whole result. Node modules work through import. Each run is a fresh process with no state or environment variables; 120 s by default.

Find tools, then read their declarations before calling them:
return await tools.tool_search({ query: "issues" })
return await tools.tool_describe({ names: ["read_file"] })

To keep state or add tools of your own, write a package: read tool_describe({ names: ["package_define", "package_run"] }) first. Its tools can be called at once.

Access mode: ${mode}. Only after the sandbox denies something, check what already happened, then retry once with access and reason; the user is asked. For a denied tools.bash, write_file or edit_file, give them to that call instead.`

/** Teaches the format, then names as many tools and namespaces as fit. */
export function describeRunCode(chat: ChatInside): string {
  const paths = chat.tools().map(tool => tool.path)
  const namespaces = [...chat.expectedNamespaces(), ...paths.flatMap(path => path.slice(0, -1))]
  const names = [...new Set(namespaces)]
    .map(namespace => `${namespace}.*`)
    .concat(paths.filter(path => path.length === 1).flat())
  let text = `${teaching(chat.access.mode)}\n\nTools:`
  for (const [index, name] of names.entries()) {
    const rest = ` and ${names.length - index} more`
    if (text.length + name.length + 2 + rest.length > LONGEST) return text + rest
    text += `${index > 0 ? ',' : ''} ${name}`
  }
  return text
}
