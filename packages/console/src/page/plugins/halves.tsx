import type { PackageCode } from '@oda/protocol'
import { structuredPatch } from 'diff'
import { type ReactNode, useMemo } from 'react'
import { Block, Code } from '../parts/code.js'
import { Section } from '../parts/layout.js'
import { visible } from '../words.js'

const HALVES = [
  ['host', 'Host half'],
  ['browser', 'Browser half'],
] as const
const MOST_EDITS = 2000
const TONES: Readonly<Record<string, string>> = { '+': 'added', '-': 'removed', '@': 'place' }

/** A package's code, or, given `before`, how it differs from that. */
export function Halves({ code, before }: { code: PackageCode; before?: PackageCode | undefined }): ReactNode {
  return HALVES.filter(([half]) => code[half] ?? before?.[half]).map(([half, title]) => (
    <Section key={half} title={title}>
      {before ? (
        <Difference from={before[half] ?? ''} to={code[half] ?? ''} />
      ) : (
        <Code code={code[half] ?? ''} label={title} />
      )}
    </Section>
  ))
}

function Difference({ from, to }: { from: string; to: string }): ReactNode {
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
