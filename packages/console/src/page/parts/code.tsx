import { classHighlighter, highlightCode } from '@lezer/highlight'
import { parser } from '@lezer/javascript'
import { type ReactNode, useMemo } from 'react'
import { visible } from '../words.js'

const typeScript = parser.configure({ dialect: 'ts' })
/** Longer code is shown whole but plain, so that the page stays quick. */
const MOST_HIGHLIGHTED = 60_000

function highlight(code: string, isData: boolean): ReactNode {
  if (code.length > MOST_HIGHLIGHTED) return code
  const pieces: ReactNode[] = []
  const tree = (isData ? typeScript.configure({ top: 'SingleExpression' }) : typeScript).parse(code)
  const add = (text: string, classes: string): number =>
    pieces.push(
      classes ? (
        <span key={pieces.length} className={classes}>
          {text}
        </span>
      ) : (
        text
      ),
    )
  highlightCode(code, tree, classHighlighter, add, () => pieces.push('\n'))
  return pieces
}

/** Text in a box that scrolls, also by keyboard. */
export function Block({
  label,
  tone = '',
  children,
}: {
  label: string
  tone?: string
  children: ReactNode
}): ReactNode {
  return (
    <pre className={`block ${tone}`} tabIndex={0} role="group" aria-label={label}>
      {children}
    </pre>
  )
}

export function LogLine({ level, children }: { level: string; children: ReactNode }): ReactNode {
  return (
    <span className={`line level-${level}`}>
      <span className="level">{level}</span>
      <span>{children}</span>
    </span>
  )
}

export function Code({
  code,
  label,
  isData = false,
}: {
  code: string
  label: string
  isData?: boolean
}): ReactNode {
  return <Block label={label}>{useMemo(() => highlight(visible(code), isData), [code, isData])}</Block>
}

export function Data({ value, label }: { value: unknown; label: string }): ReactNode {
  if (typeof value === 'string') return <Block label={label}>{visible(value)}</Block>
  return <Code code={JSON.stringify(value, null, 2)} label={label} isData />
}
