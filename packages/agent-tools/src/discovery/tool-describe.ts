import { setImmediate } from 'node:timers/promises'
import { nearestName, Refusal } from '@oda/error-catalog'
import { callExpression, type DeclaredTool, type Tool, type ToolContext } from '@oda/protocol'
import type { ChatInside, ListedTool } from '@oda/protocol/internal'
import * as z from 'zod'
import { READS } from '../annotations.js'
import { noticeAbsentTools } from './absent-tools.js'
import { type Discovery, declaredAlone, observedOutput } from './declarations.js'
import { declareSaved } from './saved-matches.js'

const inputSchema = z.strictObject({
  names: z
    .array(z.string())
    .min(1)
    .describe('Tool names from tool_search. A namespace stands for all its tools.'),
  fullInstructions: z.boolean().optional().describe("Do not shorten a server's instructions."),
})

const outputSchema = z.string()

/** A REST API's schemas are made on first use, and a thousand at once would hold up every other chat. */
const TOOLS_PER_STEP = 20

/** The same for a namespace and its plain alias. */
const wordsOnly = (name: string): string => name.replace(/[^A-Za-z\d]/g, '')

export function toolDescribeTool(
  chat: ChatInside,
  discovery: Discovery,
): Tool<z.infer<typeof inputSchema>, string> {
  const { schemas, catalog, listSaved } = discovery

  function toolsNamed(name: string): ListedTool[] {
    const exact = chat.findTool(name) ?? chat.findTool(name.replace(/^tools\./, ''))
    const namespace = name.replace(/\.\*$/, '')
    const found = chat.tools().filter(({ path }) => path[0] === namespace || callExpression(path) === name)
    // A server may have the name of a tool, and then both are meant.
    return exact ? [exact, ...found] : found
  }

  async function savedNamed(names: readonly string[], call: ToolContext): Promise<string[]> {
    const saved = names.length > 0 ? await listSaved(call) : []
    return names.flatMap(name => {
      const found = saved.filter(match => match.name === name)
      if (found.length > 0) return found.map(match => `${declareSaved(match.saved, true)}\n`)
      const known = [...chat.tools(), ...saved].map(each => each.name)
      throw new Refusal(catalog, 'TOOL_UNKNOWN', { name, nearest: nearestName(name, known) })
    })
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
      const found = [...new Set(names)].map(name => ({ name, tools: toolsNamed(name) }))
      const saved = await savedNamed(
        found.flatMap(({ name, tools }) => (tools.length > 0 ? [] : name)),
        call,
      )
      const tools = [...new Set(found.flatMap(each => each.tools))]
      const declared: DeclaredTool[] = []
      for (const tool of tools) {
        declared.push({
          ...declaredAlone(tool),
          plainPath: tool.plainPath,
          hasRaw: tool.hasRaw,
          ...observedOutput(tool, discovery),
          instructions: fullInstructions ? tool.instructionsUpTo?.(Infinity) : tool.instructions,
        })
        if (declared.length % TOOLS_PER_STEP === 0) await setImmediate()
      }
      return (
        saved.join('') + (tools.length > 0 ? schemas.declareTools(declared, { notice: call.notice }) : '')
      )
    },
  }
}
