import { closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete'
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands'
import { javascript } from '@codemirror/lang-javascript'
import { bracketMatching, indentOnInput, syntaxHighlighting } from '@codemirror/language'
import { setDiagnostics } from '@codemirror/lint'
import { Decoration, type DecorationSet, EditorView, keymap, lineNumbers } from '@codemirror/view'
import { classHighlighter } from '@lezer/highlight'
import type { Finding } from '@oda/protocol'
import { type ReactNode, useEffect, useRef } from 'react'
import type { Output } from '../../wire.js'
import { completion } from './completion.js'
import { Findings } from './findings.js'

interface Props {
  readonly code: string
  readonly tools: Output<'tools'>
  readonly check: Output<'check'> | undefined
  /** The line that the failure of this very code names. */
  readonly failedLine: number | undefined
  /** Hears what the person changes, and not a new `code`. */
  readonly onChange: (code: string) => void
  readonly onRun: () => void
}

/** The text may have changed since it was checked, so a place may lie past its line, or past the end. */
function rangeOf({ state: { doc } }: EditorView, finding: Finding): { from: number; to: number } {
  const offsetOf = ({ line, column }: Finding['end']): number => {
    const { from, to } = doc.line(Math.min(line, doc.lines))
    return Math.min(from + column - 1, to)
  }
  const from = offsetOf(finding)
  return { from, to: Math.max(from, offsetOf(finding.end)) }
}

const FAILED = Decoration.line({ class: 'failed-line' })

function lineAt({ state: { doc } }: EditorView, line: number | undefined): { from: number } | undefined {
  return line && line <= doc.lines ? doc.line(line) : undefined
}

function markOf(editor: EditorView, failedLine: number | undefined): DecorationSet {
  const line = lineAt(editor, failedLine)
  return line ? Decoration.set(FAILED.range(line.from)) : Decoration.none
}

/** Tab is left to move the focus, so the editor is no trap for the keyboard. */
export function CodeEditor(props: Props): ReactNode {
  const parent = useRef<HTMLDivElement>(null)
  const view = useRef<EditorView>(undefined)
  const latest = useRef(props)
  latest.current = props
  useEffect(() => {
    const runOnKey = (event: KeyboardEvent): boolean => {
      if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return false
      if (!event.repeat) latest.current.onRun()
      return true
    }
    const editor = new EditorView({
      parent: parent.current ?? undefined,
      doc: latest.current.code,
      extensions: [
        EditorView.domEventHandlers({ keydown: runOnKey }),
        keymap.of([
          ...closeBracketsKeymap,
          ...defaultKeymap.filter(({ key }) => key !== 'Mod-Enter'),
          ...historyKeymap,
        ]),
        [
          lineNumbers(),
          history(),
          indentOnInput(),
          bracketMatching(),
          closeBrackets(),
          EditorView.lineWrapping,
        ],
        [javascript({ typescript: true }), syntaxHighlighting(classHighlighter)],
        completion(() => latest.current.tools),
        EditorView.decorations.of(shown => markOf(shown, latest.current.failedLine)),
        EditorView.contentAttributes.of({ 'aria-label': 'Program' }),
        EditorView.updateListener.of(({ docChanged, transactions, state }) => {
          if (docChanged && !transactions.some(change => change.isUserEvent('show')))
            latest.current.onChange(state.doc.toString())
        }),
      ],
    })
    view.current = editor
    return () => editor.destroy()
  }, [])
  useEffect(() => {
    const editor = view.current
    if (editor && editor.state.doc.toString() !== props.code) {
      editor.dispatch({
        changes: { from: 0, to: editor.state.doc.length, insert: props.code },
        userEvent: 'show',
      })
    }
  }, [props.code])
  useEffect(() => {
    const editor = view.current
    if (!editor) return
    const marks = (props.check?.findings ?? []).map(finding => ({
      ...rangeOf(editor, finding),
      severity: 'error' as const,
      message: finding.message,
    }))
    editor.dispatch(setDiagnostics(editor.state, marks))
  }, [props.check])
  useEffect(() => {
    const line = view.current && lineAt(view.current, props.failedLine)
    // Any transaction draws the mark anew.
    view.current?.dispatch({ effects: line ? EditorView.scrollIntoView(line.from, { yMargin: 48 }) : [] })
  }, [props.failedLine])
  const select = (finding: Finding): void => {
    const editor = view.current
    if (!editor) return
    const { from, to } = rangeOf(editor, finding)
    editor.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true })
    editor.focus()
  }
  return (
    <>
      <div ref={parent} className="code-editor" />
      <Findings check={props.check} onPick={select} />
    </>
  )
}
