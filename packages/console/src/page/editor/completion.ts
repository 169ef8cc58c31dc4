import {
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete'
import { localCompletionSource } from '@codemirror/lang-javascript'
import { syntaxTree } from '@codemirror/language'
import type { EditorView } from '@codemirror/view'
import { callExpression } from '@oda/protocol'
import type { Output } from '../../wire.js'

const NOT_CODE = new Set(['LineComment', 'BlockComment', 'String', 'TemplateString', 'RegExp'])
/** `tools.` and a name, but not as the member of something else. */
const TOOL_NAME = /(?<![\w$]|[^.]\.)tools\.[\w.-]*/
const LOOK_AHEAD = 300

function isInCode({ state, pos }: CompletionContext): boolean {
  // The parser knows a block comment only once it is closed.
  const opened = state.sliceDoc(0, pos).matchAll(/\/\*(?![^]*\*\/)/g)
  const nodeAt = (at: number): string => syntaxTree(state).resolveInner(at, -1).name
  const isOpenComment = ({ index }: RegExpExecArray): boolean =>
    state.sliceDoc(index - 1, index).trim() === '' && !/String|LineComment/.test(nodeAt(index + 1))
  return !NOT_CODE.has(nodeAt(pos)) && ![...opened].some(isOpenComment)
}

/** Writes the call of a tool over its typed name. Arguments that are there already stay the only ones. */
function writeCall(view: EditorView, name: string, from: number, cursor: number): void {
  const ahead = view.state.sliceDoc(cursor, cursor + LOOK_AHEAD)
  const [, restOfName = '', follows] =
    /^([\w$.]*?)((?:\.raw)?\s*\()/.exec(ahead) ?? /^([\w$]*)/.exec(ahead) ?? []
  const args = follows ? '' : '({  })'
  const insert = callExpression(name.split('.')) + args
  view.dispatch({
    changes: { from, to: cursor + restOfName.length, insert },
    selection: { anchor: from + insert.length - args.length / 2 },
    userEvent: 'input.complete',
  })
}

function completeTool(context: CompletionContext, tools: Output<'tools'>): CompletionResult | null {
  const typed = context.matchBefore(TOOL_NAME)
  if (!typed) return null
  const options = tools.map(
    ({ name, description }): Completion => ({
      label: name,
      info: description,
      apply: (view, _completion, from, to) => writeCall(view, name, from - 'tools.'.length, to),
    }),
  )
  return { from: typed.from + 'tools.'.length, options, validFor: /^[\w.-]*$/ }
}

/** No suggestion is chosen until the person chooses it, so Enter after a word is a new line. */
export function completion(tools: () => Output<'tools'>): ReturnType<typeof autocompletion> {
  const suggest = (context: CompletionContext): CompletionResult | null =>
    isInCode(context) ? (completeTool(context, tools()) ?? localCompletionSource(context)) : null
  return autocompletion({ icons: false, selectOnOpen: false, override: [suggest] })
}
