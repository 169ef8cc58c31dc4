import { callExpression, type DeclaredTool, type ToolContext } from '@oda/protocol'
import type { ListedTool } from '@oda/protocol/internal'
import { clipEnd } from '@oda/util/internal'
import * as z from 'zod'
import { type Discovery, observedOutput, signatures, unindented } from './declarations.js'
import { declareSaved, type SavedMatch } from './saved-matches.js'

const LONGEST_SUMMARY = 200
const MOST_DECLARED = 5
/** Characters that the declarations of one search share. */
const ROOM = 4000
/** Fields and other parts of an observed result type. `tool_describe` has all. */
const OBSERVED_PARTS = 50

export const matchSchema = z.object({
  name: z.string(),
  call: z.string().describe('How a program writes it. For a saved program, its import line.'),
  description: z.string(),
})
export type Match = z.infer<typeof matchSchema>
export type Found = ListedTool | SavedMatch

export function toMatch(found: Found): Match {
  const call = 'saved' in found ? found.saved.importLine : callExpression(found.path)
  const summary = found.description.trim().split('\n', 1)[0] ?? ''
  return { name: found.name, call, description: clipEnd(summary, LONGEST_SUMMARY) }
}

/**
 * Declarations for the first of `matches`, by place: the best with its comments, the next ones as signatures. One that
 * is too long loses its description, then its other comments, or else its result, and is else left out. A type is never cut.
 */
export function bestDeclarations(
  matches: readonly Found[],
  discovery: Discovery,
  notice: ToolContext['notice'],
): (string | undefined)[] {
  let room = ROOM
  return matches.slice(0, MOST_DECLARED).map((found, place) => {
    const isBest = place === 0
    const comment = isBest && toMatch(found).description !== found.description.trim() ? found.description : ''
    const forms =
      'saved' in found
        ? [declareSaved(found.saved, comment !== '')]
        : formsOf(found, isBest, comment, discovery)
    const chosen = forms.find(form => form.length <= room)
    room -= chosen?.length ?? 0
    if (isBest && chosen !== forms[0])
      notice?.(discovery.catalog.message('SEARCH_DECLARATION_CUT', { name: found.name }))
    return chosen
  })
}

/** From the fullest to the shortest. Each is the tool's call as a program writes it, after the types that it names. */
function formsOf(tool: ListedTool, isBest: boolean, comment: string, discovery: Discovery): string[] {
  const { path, inputSchema, outputSchema } = tool
  const observed = observedOutput(tool, discovery, OBSERVED_PARTS)
  const declare = (description: string, parts: Partial<DeclaredTool> = {}): string =>
    discovery.schemas.declareTools([
      { path: [path.join(' ')], description, inputSchema, outputSchema, ...observed, ...parts },
    ])
  const asCall = (declarations: string): string =>
    declarations
      .replace(/^declare const tools: \{\n(.*)\n\}$/ms, '$1')
      .replace(/^(?:[\w$]+|"(?:[^"\\]|\\.)*")(?=\(args)/gm, () => callExpression(path))
  const bare = declare('')
  const signature = `${asCall(signatures(bare))}${observed.outputSchema ? ' // observed result' : ''}`
  if (!isBest) return [signature]
  const commented = (text: string): string => asCall(unindented(text))
  return [
    ...(comment ? [commented(declare(comment))] : []),
    commented(bare),
    signature,
    commented(declare('', { outputSchema: { description: 'tool_describe has its type.' } })),
  ]
}
