import { type Catalog, nearestName, Refusal } from '@oda/error-catalog'
import { callExpression, type Schemas, type Tool } from '@oda/protocol'
import type { ChatInside, ListedTool } from '@oda/protocol/internal'
import * as z from 'zod'

const inputSchema = z.strictObject({
  names: z
    .array(z.string())
    .min(1)
    .describe('Tool names from tool_search. A namespace stands for all its tools.'),
})

const outputSchema = z.string()

export function toolDescribeTool(
  chat: ChatInside,
  schemas: Schemas,
  catalog: Catalog,
): Tool<z.infer<typeof inputSchema>, string> {
  function lookUp(name: string): readonly ListedTool[] {
    const exact = chat.findTool(name) ?? chat.findTool(name.replace(/^tools\./, ''))
    if (exact) return [exact]
    const namespace = name.replace(/\.\*$/, '')
    const found = chat.tools().filter(({ path }) => path[0] === namespace || callExpression(path) === name)
    if (found.length > 0) return found
    const known = chat.tools().map(tool => tool.name)
    throw new Refusal(catalog, 'TOOL_UNKNOWN', { name, nearest: nearestName(name, known) })
  }

  return {
    name: 'tool_describe',
    description: 'Get the TypeScript declarations of tools: their arguments, results and documentation.',
    inputSchema,
    outputSchema,
    async execute({ names }) {
      await chat.toolsArrived(names.join(' '))
      return schemas.declareTools([...new Set([...new Set(names)].flatMap(lookUp))])
    },
  }
}
