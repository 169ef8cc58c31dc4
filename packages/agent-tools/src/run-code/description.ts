import type { Access, Schemas } from '@oda/protocol'
import type { ChatInside, ListedTool } from '@oda/protocol/internal'
import { absentNamespaces } from '../discovery/absent-tools.js'
import { declaredAlone, signatures, unindented } from '../discovery/declarations.js'
import { readsText } from '../reads-text.js'

/** One MCP client cuts descriptions at 2,048 characters. */
const LONGEST = 1990
/** With more tools than this, too few of their signatures would fit to save a search. */
const FEW_TOOLS = 12
/** The built-in tools that are declared if there is room, most wanted first. */
const EVERYDAY = ['read_file', 'bash', 'write_file', 'list_files', 'search_files', 'edit_file']
const HOSTS_CHARACTERS = 120

/** Gives the description, and writes it again only when the tools have changed. An adapter may ask on every call. */
export function runCodeDescription(
  chat: ChatInside,
  schemas: Schemas,
  isBuiltIn: (tool: ListedTool) => boolean,
): () => string {
  let last: { tools: readonly ListedTool[]; expected: string; text: string } | undefined
  return () => {
    const [tools, expected] = [chat.tools(), JSON.stringify(chat.expectedNamespaces())]
    if (last?.tools !== tools || last.expected !== expected)
      last = { tools, expected, text: describeRunCode(chat, schemas, isBuiltIn) }
    return last.text
  }
}

/** Teaches the format, and names as many tools and namespaces as fit. With few tools it also declares them. */
function describeRunCode(
  chat: ChatInside,
  schemas: Schemas,
  isBuiltIn: (tool: ListedTool) => boolean,
): string {
  const text = withNames(`${teaching(chat)}\n\nTools:`, chat, isBuiltIn)
  const own = chat.tools().filter(tool => !isBuiltIn(tool))
  // A server that is still connecting mostly brings many tools, and a change of this text costs a prompt cache.
  if (own.length > FEW_TOOLS || absentNamespaces(chat).length > 0) return text
  const declaring = (tools: readonly ListedTool[], shorten: (declarations: string) => string): string => {
    const rest = own.length > tools.length ? `\n// and ${own.length - tools.length} more` : ''
    return `${text}\n\n${shorten(schemas.declareTools(tools.map(declaredAlone)))}${rest}`
  }
  const commented = declaring(own, unindented)
  if (own.length > 0 && commented.length <= LONGEST) return commented
  const declared: ListedTool[] = []
  for (const tool of own.length > 0 ? own : EVERYDAY.flatMap(name => chat.findTool(name) ?? []))
    if (declaring([...declared, tool], signatures).length <= LONGEST) declared.push(tool)
  return declared.length > 0 ? declaring(declared, signatures) : text
}

/** Says nothing of a tool that the chat may not call. */
function teaching(chat: ChatInside): string {
  const has = (name: string): boolean => chat.findTool(name) !== undefined
  const widened = ['bash', 'write_file', 'edit_file'].filter(has)
  const paragraphs = [
    ['Run one TypeScript program that calls your tools: only what it prints or returns comes back.'],
    [
      'code is the body of an async function: use await, console.log and return (plain JSON only). Call tools as await tools.name({ ...args }) or tools.server.name(...); Promise.all overlaps calls. A failed call throws ToolCallError { toolName, message, data }. Each run is a fresh process with no environment variables.',
      has('state_set') && has('state_get') && 'state_set keeps data for later runs.',
      `You can import Node modules and workspace .ts files, which see tools too${has('tool_search') ? '; save reusable ones in .oda/programs' : ''}.`,
    ],
    [
      has('tool_search') &&
        'Find tools, with declarations for the best matches:\nreturn await tools.tool_search({ query: "issues" })',
    ],
    [
      has('tool_describe') && 'tool_describe({ names }) declares any tool.',
      ['tool_describe', 'package_define', 'package_run'].every(has) &&
        'To add tools of your own, describe package_define and package_run.',
    ],
    [
      `Access mode: ${chat.access.mode}.`,
      readsText(chat.access),
      networkOf(chat.access, has('web_fetch')),
      chat.barsFullAccess && 'Full access is never granted.',
      chat.access.mode !== (chat.barsFullAccess ? 'workspace-write' : 'full-access') &&
        `Only after the sandbox denies something, check what already happened, then retry once with access and reason${widened.length > 0 ? ` (for a denied ${widened.join(', ')}: on that call)` : ''}; the user is asked.`,
    ],
  ]
  return paragraphs
    .map(sentences => sentences.filter(Boolean).join(' '))
    .filter(Boolean)
    .join('\n\n')
}

function networkOf({ mode, network, allowHosts = [] }: Access, canFetch: boolean): string {
  if (mode === 'full-access' || network === 'allow') return 'Programs have a network.'
  const hosts = allowHosts.join(', ')
  const except =
    hosts && `, except to ${hosts.length <= HOSTS_CHARACTERS ? hosts : 'hosts that the user allowed'}`
  return `Programs have no network${except}${canFetch ? '; use tools.web_fetch' : ''}.`
}

function withNames(start: string, chat: ChatInside, isBuiltIn: (tool: ListedTool) => boolean): string {
  const paths = chat
    .tools()
    .map(tool => (isBuiltIn(tool) ? [tool.name.replace(/^package_.*/, 'package_*')] : tool.path))
  const namespaces = [...chat.expectedNamespaces(), ...paths.flatMap(path => path.slice(0, -1))]
  const names = [...new Set(namespaces)]
    .map(namespace => `${namespace}.*`)
    .concat([...new Set(paths.filter(path => path.length === 1).flat())])
  let text = start
  for (const [index, name] of names.entries()) {
    const rest = ` and ${names.length - index} more`
    if (text.length + name.length + 2 + rest.length > LONGEST) return text + rest
    text += `${index > 0 ? ',' : ''} ${name}`
  }
  return text
}
