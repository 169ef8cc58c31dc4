import type { ToolContext } from '@oda/protocol'
import type { ListedTool } from '@oda/protocol/internal'
import { clipEnd } from '@oda/util/internal'
import { type Discovery, declaredAlone, observedOutput, signatures, unindented } from './declarations.js'

const LONGEST_SUMMARY = 200
const MOST_DECLARED = 3
/** Characters that the declarations of one search share. */
const ROOM = 4000

/** The start of a description, as a match shows it. */
export function summaryOf(description: string): string {
  return clipEnd(description.trim().split('\n', 1)[0] ?? '', LONGEST_SUMMARY)
}

/**
 * Declarations for the first of `matches`, by place. One that is too long loses its description, then its other
 * comments, and is else left out: a declaration is never cut.
 */
export function bestDeclarations(
  matches: readonly ListedTool[],
  discovery: Discovery,
  notice: ToolContext['notice'],
): (string | undefined)[] {
  const { schemas, catalog } = discovery
  let room = ROOM
  return matches.slice(0, MOST_DECLARED).map((tool, place) => {
    const isSummarized = summaryOf(tool.description) === tool.description.trim()
    const declared = { ...declaredAlone(tool), ...observedOutput(tool, discovery) }
    const bare = unindented(schemas.declareTools([{ ...declared, description: '' }], { notice }))
    const whole = isSummarized ? bare : unindented(schemas.declareTools([declared]))
    const short = signatures(schemas.declareTools([declared]))
    const chosen = [whole, bare, short].find(text => text.length <= room)
    room -= chosen?.length ?? 0
    if (place === 0 && chosen !== whole)
      notice?.(catalog.message('SEARCH_DECLARATION_CUT', { name: tool.name }))
    return chosen
  })
}
