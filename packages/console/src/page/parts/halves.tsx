import type { PackageCode } from '@oda/protocol'
import type { ReactNode } from 'react'
import { Code } from './code.js'
import { Difference } from './difference.js'
import { Excerpt } from './excerpt.js'
import { Section } from './layout.js'

const HALVES = [
  ['host', 'Host half'],
  ['browser', 'Browser half'],
] as const

/** A package's code, or, given `before`, how it differs from that. */
export function Halves({ code, before }: { code: PackageCode; before?: PackageCode | undefined }): ReactNode {
  return HALVES.filter(([half]) => code[half] ?? before?.[half]).map(([half, title]) => (
    <Excerpt key={half} text={before ? undefined : code[half]}>
      <Section title={title}>
        {before ? (
          <Difference from={before[half] ?? ''} to={code[half] ?? ''} />
        ) : (
          <Code code={code[half] ?? ''} label={title} />
        )}
      </Section>
    </Excerpt>
  ))
}
