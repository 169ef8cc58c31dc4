import {
  autocompletion,
  type CompletionContext,
  type CompletionResult,
  closeBrackets,
} from '@codemirror/autocomplete'
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands'
import { javascript, localCompletionSource } from '@codemirror/lang-javascript'
import { bracketMatching, indentOnInput, syntaxHighlighting } from '@codemirror/language'
import { EditorView, keymap, lineNumbers } from '@codemirror/view'
import { classHighlighter } from '@lezer/highlight'
import { callExpression } from '@oda/protocol'
import { type ReactNode, useEffect, useRef } from 'react'
import type { Output } from '../../wire.js'

interface Props {
  readonly code: string
  readonly tools: Output<'tools'>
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
  return <div ref={parent} className="code-editor" />
}
