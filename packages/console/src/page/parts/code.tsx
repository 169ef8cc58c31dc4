import { classHighlighter, highlightCode } from '@lezer/highlight'
import { parser } from '@lezer/javascript'
import { type ReactNode, useMemo } from 'react'
import { visible } from '../words.js'
import { NumberedLines } from './numbered-lines.js'

const typeScript = parser.configure({ dialect: 'ts' })
/** Longer code is shown whole but plain, so that the page stays quick. */
const MOST_HIGHLIGHTED = 60_000

/** Each line with its line break, so that the text of the whole is the code. */
function highlightedLines(code: string, isData: boolean): ReactNode[] {
  if (code.length > MOST_HIGHLIGHTED) return code.split(/(?<=\n)/)
  let line: ReactNode[] = []
  const lines = [line]
  const tree = (isData ? typeScript.configure({ top: 'SingleExpression' }) : typeScript).parse(code)
  const add = (text: string, classes: string): number =>
    line.push(
      classes ? (
        <span key={line.length} className={classes}>
          {text}
        </span>
      ) : (
        text
      ),
    )
  highlightCode(code, tree, classHighlighter, add, () => {
    line.push('\n')
    line = []
    lines.push(line)
  })
  return line.length > 0 ? lines : lines.slice(0, -1)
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

/** Code with line numbers. The box scrolls to `markedLine`, which counts from 1. */
export function Code({
  code,
  label,
  markedLine,
}: {
  code: string
  label: string
  markedLine?: number | undefined
}): ReactNode {
  const lines = useMemo(() => highlightedLines(visible(code), false), [code])
  return (
    <Block label={label}>
      <NumberedLines lines={lines} marked={markedLine} />
    </Block>
  )
}

export function Data({ value, label }: { value: unknown; label: string }): ReactNode {
  const isText = typeof value === 'string'
  const text = visible(isText ? value : JSON.stringify(value, null, 2))
  return (
    <Block label={label}>
      {useMemo(() => (isText ? text : highlightedLines(text, true)), [text, isText])}
    </Block>
  )
}
