import type ts from 'typescript'
import { type Job, MOST_SUSPECTS, type Span, type Suspect } from '../wire.js'
import { callLeads } from './calls.js'
import { fates } from './fate.js'
import { testedNames } from './feature-tests.js'
import { Reading } from './reading.js'
import { resultLeads } from './results.js'

/**
 * What may be wrong with a program's use of its tools, in the order of the text. The compiler gives the scopes and the
 * types. Its own diagnostics are never asked for: most of them are about code that runs well.
 */
export function suspectsIn(job: Job): Suspect[] {
  const reading = new Reading(job)
  const tested = testedNames(reading.nodes)
  const fateOf = fates(reading)
  const placeAt = (offset: number): Span['start'] => {
    const { line, character } = reading.file.getLineAndCharacterOfPosition(offset)
    return { line: line + 1, column: character + 1 }
  }
  const spanOf = (node: ts.Node): Span => ({ start: placeAt(node.getStart()), end: placeAt(node.end) })

  const suspects = new Map<string, Suspect>()
  for (const leads of [callLeads(reading, tested), resultLeads(reading, tested)]) {
    for (const { fact, at, cause, failsAt, certain } of leads) {
      if (suspects.size === MOST_SUSPECTS) break
      const fate = fateOf(cause, ['unknown', 'denied', 'argument'].includes(fact.kind))
      if (fate === 'caught') continue
      const suspect = { fact, at: spanOf(at), failsAt: failsAt && spanOf(failsAt) }
      const key = JSON.stringify([suspect.at, fact.kind === 'argument' ? fact.problem : fact])
      suspects.set(key, { ...suspect, certain: certain && fate === 'sure' })
    }
  }
  return [...suspects.values()].sort(
    ({ at: { start: a } }, { at: { start: b } }) => a.line - b.line || a.column - b.column,
  )
}
