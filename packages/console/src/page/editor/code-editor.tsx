import {
  autocompletion,
  type CompletionContext,
  type CompletionResult,
  closeBrackets,
} from '@codemirror/autocomplete'
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands'
import { javascript, localCompletionSource } from '@codemirror/lang-javascript'
import { bracketMatching, indentOnInput, syntaxHighlighting } from '@codemirror/language'
import { setDiagnostics } from '@codemirror/lint'
import { EditorView, keymap, lineNumbers } from '@codemirror/view'
import { classHighlighter } from '@lezer/highlight'
import { callExpression, type Finding } from '@oda/protocol'
import { type ReactNode, useEffect, useRef } from 'react'
import type { Output } from '../../wire.js'
import { Findings } from './findings.js'

interface Props {
  readonly code: string
  readonly tools: Output<'tools'>
  readonly check: Output<'check'> | undefined
  readonly onChange: (code: string) => void
  readonly onRun: () => void
}

function completeTool(context: CompletionContext, tools: Output<'tools'>): CompletionResult | null {
  const typed = context.matchBefore(/\btools\.[\w.-]*/)
  if (!typed) return null
  const options = tools.map(({ name, description }) => ({
    label: name,
    info: description,
    apply(view: EditorView, _completion: unknown, _from: number, to: number): void {
      const insert = `${callExpression(name.split('.'))}({  })`
      view.dispatch({
        changes: { from: typed.from, to, insert },
        selection: { anchor: typed.from + insert.length - 3 },
      })
    },
  }))
  return { from: typed.from + 'tools.'.length, options, validFor: /^[\w.-]*$/ }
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

/** Tab is left to move the focus, so the editor is no trap for the keyboard. */
export function CodeEditor(props: Props): ReactNode {
  const parent = useRef<HTMLDivElement>(null)
  const view = useRef<EditorView>(undefined)
  const latest = useRef(props)
  latest.current = props
  useEffect(() => {
    const run = (): boolean => {
      latest.current.onRun()
      return true
    }
    const editor = new EditorView({
      parent: parent.current ?? undefined,
      doc: latest.current.code,
      extensions: [
        keymap.of([{ key: 'Mod-Enter', run }, ...defaultKeymap, ...historyKeymap]),
        [
          lineNumbers(),
          history(),
          indentOnInput(),
          bracketMatching(),
          closeBrackets(),
          EditorView.lineWrapping,
        ],
        [javascript({ typescript: true }), syntaxHighlighting(classHighlighter)],
        autocompletion({
          icons: false,
          override: [context => completeTool(context, latest.current.tools), localCompletionSource],
        }),
        EditorView.contentAttributes.of({ 'aria-label': 'Program' }),
        EditorView.updateListener.of(
          update => update.docChanged && latest.current.onChange(update.state.doc.toString()),
        ),
      ],
    })
    view.current = editor
    return () => editor.destroy()
  }, [])
  useEffect(() => {
    const editor = view.current
    if (editor && editor.state.doc.toString() !== props.code) {
      editor.dispatch({ changes: { from: 0, to: editor.state.doc.length, insert: props.code } })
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
