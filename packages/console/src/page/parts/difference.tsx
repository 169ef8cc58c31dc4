import { structuredPatch } from 'diff'
import { type ReactNode, useMemo } from 'react'
import { visible } from '../words.js'
import { Block } from './code.js'

const MOST_EDITS = 2000
const TONES: Readonly<Record<string, string>> = { '+': 'added', '-': 'removed', '@': 'place' }

/** The lines that differ between two versions of a text. */
export function Difference({ from, to }: { from: string; to: string }): ReactNode {
  const patch = useMemo(
    () =>
      structuredPatch('', '', `${from}\n`, `${to}\n`, '', '', {
        context: 3,
        maxEditLength: MOST_EDITS,
        timeout: 1000,
      }),
    [from, to],
  )
  if (!patch) return <p className="note">Too much has changed to compare. Read the source instead.</p>
  if (patch.hunks.length === 0) return <p className="note">No changes.</p>
  const lines = patch.hunks.flatMap(hunk => [`@ line ${hunk.newStart}`, ...hunk.lines])
  return (
    <Block label="Changes" tone="difference">
      {lines.map((line, index) => (
        <span key={index} className={TONES[line.charAt(0)]}>
          {visible(line)}
        </span>
      ))}
    </Block>
  )
}
