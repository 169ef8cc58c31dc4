import type { ToolContext } from '@oda/protocol'
import type { ListedTool } from '@oda/protocol/internal'
import { clipEnd } from '@oda/util/internal'
import { type Discovery, observedOutput, signatures, unindented } from './declarations.js'

const LONGEST_SUMMARY = 200
const MOST_DECLARED = 5
/** Characters that the declarations of one search share. */
const ROOM = 4000
/** Fields and other parts of an observed result type. `tool_describe` has all. */
const OBSERVED_PARTS = 50

/** The start of a description, as a match shows it. */
export function summaryOf(description: string): string {
  return clipEnd(description.trim().split('\n', 1)[0] ?? '', LONGEST_SUMMARY)
}

/**
 * Declarations for the first of `matches`, by place: the best with its comments, the next ones as signatures. One that
 * is too long loses its description, then its other comments, and is else left out. A type is never cut.
 */
export function bestDeclarations(
  matches: readonly ListedTool[],
  discovery: Discovery,
  notice: ToolContext['notice'],
): (string | undefined)[] {
  const { schemas, catalog } = discovery
  let room = ROOM
  const firstThatFits = (...forms: string[]): string | undefined => {
    const form = forms.find(text => text.length <= room)
    room -= form?.length ?? 0
    return form
  }
  return matches.slice(0, MOST_DECLARED).map((tool, place) => {
    const { name, path, description, inputSchema, outputSchema } = tool
    const observed = observedOutput(tool, discovery, OBSERVED_PARTS)
    // The match says how the tool is reached, so it is declared as a member alone.
    const declare = (comment: string): string =>
      schemas.declareTools([
        { path: path.slice(-1), description: comment, inputSchema, outputSchema, ...observed },
      ])
    const bare = declare('')
    const signature = `${unwrapped(signatures(bare))}${observed.outputSchema ? ' // result observed' : ''}`
    if (place > 0) return firstThatFits(signature)
    const whole = unwrapped(
      unindented(summaryOf(description) === description.trim() ? bare : declare(description)),
    )
    const chosen = firstThatFits(whole, unwrapped(unindented(bare)), signature)
    if (chosen !== whole) notice?.(catalog.message('SEARCH_DECLARATION_CUT', { name }))
    return chosen
  })
}

function unwrapped(declarations: string): string {
  return declarations.replace(/^declare const tools: \{\n(.*)\n\}$/ms, '$1')
}
