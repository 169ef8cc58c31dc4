import { type Catalog, Refusal } from '@oda/error-catalog'
import type { JsonSchema, OdaChat, OfferedTool } from '@oda/protocol'
import type { RegisteredTool } from './registered-tool.js'
import type { ToolIndex } from './tool-index.js'

/** One MCP client cuts descriptions at 2,048 characters. */
const DESCRIBED_INSTRUCTIONS = 1500

/**
 * The tools for an agent that calls them itself. It reads no declarations, so a namespace's instructions follow the
 * description of its first tool. Grouped tools of one name are offered as one, which takes the namespace as `server`.
 */
export function directTools(index: ToolIndex, catalog: Catalog): OfferedTool[] {
  const told = new Set<string>()
  const instructionsOf = (tool: RegisteredTool): string => {
    const [server = ''] = tool.path
    const instructions = told.has(server) ? '' : tool.instructionsUpTo(DESCRIBED_INSTRUCTIONS)
    if (!instructions) return ''
    told.add(server)
    return `\n\n${catalog.message('SERVER_INSTRUCTIONS', { server, instructions })}`
  }
  const groups = groupsOf(index)
  const singles = index.usable.filter(tool => !groups.get(tool.tool.name)?.includes(tool))
  return [
    ...singles.map(tool => ({
      name: tool.name,
      description: tool.description + instructionsOf(tool),
      inputSchema: tool.inputSchema,
    })),
    ...[...groups].map(([name, members]) => ({
      name,
      description: members[0].description + members.map(instructionsOf).join(''),
      inputSchema: withServer(members[0].inputSchema, members.map(namespaceOf)),
    })),
  ]
}

type ObjectTool = ReturnType<OdaChat['tools']>[number]

/** A model's arguments are always an object, and providers want the schema to say so. */
export function withObjectType(tool: OfferedTool): ObjectTool {
  const { type = 'object' } = tool.inputSchema
  const mustSay = tool.inputSchema.type !== 'object' && [type].flat().includes('object')
  return (mustSay ? { ...tool, inputSchema: { ...tool.inputSchema, type: 'object' } } : tool) as ObjectTool
}

/** The tools that `directTools` offers as one under `name`, if any. */
export function groupNamed(index: ToolIndex, name: string): Group | undefined {
  return index.find(name) ? undefined : groupsOf(index).get(name)
}

/** The call to one tool of a group that a call to the whole group stands for. */
export function memberCall(group: Group, given: unknown, catalog: Catalog): { name: string; args: unknown } {
  const { server, ...args } = (given ?? {}) as { server?: unknown }
  const member = group.find(tool => namespaceOf(tool) === server)
  if (member) return { name: member.name, args }
  const violations = `server must be one of ${group.map(tool => JSON.stringify(namespaceOf(tool))).join(', ')}`
  throw new Refusal(catalog, 'CALL_ARGUMENTS_INVALID', { violations })
}

type Group = [RegisteredTool, ...RegisteredTool[]]

/** Where another tool has the group's name, its members are offered one by one. */
function groupsOf(index: ToolIndex): Map<string, Group> {
  const groups = new Map<string, Group>()
  for (const member of index.usable) {
    const { name } = member.tool
    if (!member.isGrouped || index.find(name)) continue
    const group = groups.get(name)
    if (group) group.push(member)
    else groups.set(name, [member])
  }
  return groups
}

function namespaceOf({ path }: RegisteredTool): string | undefined {
  return path[0]
}

function withServer(schema: JsonSchema, servers: readonly unknown[]): JsonSchema {
  const { properties, required = [] } = schema as { properties?: object; required?: string[] }
  return {
    ...schema,
    properties: { server: { type: 'string', enum: servers }, ...properties },
    required: ['server', ...required],
  }
}
