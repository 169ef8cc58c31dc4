import { nearestName, Refusal } from '@oda/error-catalog'
import { callExpression, type Tool } from '@oda/protocol'
import type { ChatInside, ListedTool } from '@oda/protocol/internal'
import * as z from 'zod'
import { READS } from '../annotations.js'
import { noticeAbsentTools } from './absent-tools.js'
import { type Discovery, declaredAlone, observedOutput } from './declarations.js'

const inputSchema = z.strictObject({
  names: z
    .array(z.string())
    .min(1)
    .describe('Tool names from tool_search. A namespace stands for all its tools.'),
  fullInstructions: z.boolean().optional().describe("Do not shorten a server's instructions."),
})

const outputSchema = z.string()

/** The same for a namespace and its plain alias. */
const wordsOnly = (name: string): string => name.replace(/[^A-Za-z\d]/g, '')

export function toolDescribeTool(
  chat: ChatInside,
  discovery: Discovery,
): Tool<z.infer<typeof inputSchema>, string> {
  const { schemas, catalog } = discovery

  function lookUp(name: string): readonly ListedTool[] {
    const exact = chat.findTool(name) ?? chat.findTool(name.replace(/^tools\./, ''))
    const namespace = name.replace(/\.\*$/, '')
    const found = chat.tools().filter(({ path }) => path[0] === namespace || callExpression(path) === name)
    // A server may have the name of a tool, and then both are meant.
    if (exact) found.unshift(exact)
    if (found.length > 0) return found
    const known = chat.tools().map(tool => tool.name)
    throw new Refusal(catalog, 'TOOL_UNKNOWN', { name, nearest: nearestName(name, known) })
  }

  return {
    name: 'tool_describe',
    annotations: READS,
    description: 'Get the TypeScript declarations of tools: their arguments, results and documentation.',
    inputSchema,
    outputSchema,
    async execute({ names, fullInstructions }, call) {
      await chat.toolsArrived(names.join(' '))
      const named = new Set(names.map(name => wordsOnly(name.replace(/^tools\./, '').split('.', 1)[0] ?? '')))
      noticeAbsentTools(chat, catalog, call, namespace => named.has(wordsOnly(namespace)))
      const tools = [...new Set([...new Set(names)].flatMap(lookUp))]
      const declared = tools.map(tool => ({
        ...declaredAlone(tool),
        ...observedOutput(tool, discovery),
        instructions: fullInstructions ? tool.instructionsUpTo?.(Infinity) : tool.instructions,
      }))
      return schemas.declareTools(declared, { notice: call.notice })
    },
  }
}
