import type { Catalog } from '@oda/error-catalog'
import type { ChatInside } from '@oda/protocol/internal'
import type { CallsOfTool, Results } from '../keeping/results.js'
import { oneLine } from '../rendering.js'
import { shapeText } from '../shapes/write-shape.js'

const MOST_TOOLS = 12
/** Characters that the types of one run share, and the most that one of them takes. */
const TYPE_ROOM = { all: 1800, one: 700 }

export interface RunContext {
  readonly chat: ChatInside
  readonly results: Results
  readonly catalog: Catalog
}

/** What a run's calls gave, so that the next program neither guesses their types nor repeats their effects. */
export function completedLines(
  runId: string,
  completed: readonly CallsOfTool[],
  { chat, results, catalog }: RunContext,
): string[] {
  if (completed.length === 0) return []
  // The tool may be denied, or have given way to another of its name.
  const canFetch = results.isRelay(chat.findTool('call_result'))
  // Where there are too many to show, the ones that must not be repeated stay.
  const shown = completed.toSorted((a, b) => Number(a.isReadOnly) - Number(b.isReadOnly)).slice(0, MOST_TOOLS)
  const types = typesOf(shown)
  const lines = shown.map(calls => {
    const callIds = canFetch ? calls.callIds : []
    return catalog.message('RESULT_COMPLETED_CALLS', {
      name: oneLine(calls.name),
      callIds,
      more: callIds.length > 0 ? calls.observed.calls - callIds.length : 0,
      isReadOnly: calls.isReadOnly,
      type: types.get(calls) ?? '',
    })
  })
  const hasMore = shown.length < completed.length || (canFetch && shown.some(hasMoreIds))
  return [
    catalog.message('RESULT_COMPLETED', { runId, canFetch }),
    ...lines,
    ...(hasMore && chat.findTool('run_output') ? [catalog.message('RESULT_COMPLETED_MORE', { runId })] : []),
  ]
}

const hasMoreIds = ({ callIds, observed }: CallsOfTool): boolean =>
  callIds.length > 0 && callIds.length < observed.calls

/** The shortest are written first, and leave the room that they do not need to the others. */
function typesOf(shown: readonly CallsOfTool[]): Map<CallsOfTool, string> {
  const types = new Map(shown.map(calls => [calls, shapeText(calls.observed.shape, TYPE_ROOM.one)]))
  let room = TYPE_ROOM.all
  for (const [done, [calls, whole]] of [...types].sort((a, b) => a[1].length - b[1].length).entries()) {
    const share = room / (shown.length - done)
    const type = whole.length <= share ? whole : shapeText(calls.observed.shape, share)
    types.set(calls, type)
    room -= type.length
  }
  return types
}
