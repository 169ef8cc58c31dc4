import type { Node, Program } from 'oxc-parser'
import type { Compiled } from '../program/compile.js'
import { isCallable } from '../program/declarations.js'
import { type Edit, inOrder, insert } from '../program/edits.js'
import { expressionEdits } from '../program/module-syntax.js'
import type { Oxc } from '../program/oxc.js'
import { parseFile } from '../program/parse-file.js'
import { CompiledSource } from '../program/source.js'
import { type SyntaxFault, stripFileTypes } from '../program/strip-types.js'
import { nodesOf } from '../program/syntax-tree.js'
import { offsetAt } from '../program/text.js'
import { isTypeScript } from '../wire/source-files.js'
import { moduleParts, type Requested } from './module-parts.js'

export interface FileRequest {
  readonly path: string
  readonly source: string
  /** The message for a `require` of this file, should it have a top-level `await`. */
  readonly requireRefusal: string
}

/** Compiles a file that a program imports, to the body of a function that returns a `CompiledFile`. */
export function compileFile(oxc: Oxc, { path, source, requireRefusal }: FileRequest): Compiled | SyntaxFault {
  const text = source.replace(/^#!/, '//')
  const stripped = isTypeScript(path) ? stripFileTypes(oxc, text) : { script: text, linesAdded: 0 }
  if ('problem' in stripped) return stripped
  const { script } = stripped
  const file = parseFile(oxc, path, script, 'js')
  if ('problem' in file) {
    const position = new CompiledSource(path, text, { ...stripped, edits: [] }).locateInScript(file.offset)
    return { ...file, offset: position ? offsetAt(text, position) : 0 }
  }
  const wrapping = file.isModule
    ? moduleEdits(file.parsed.program, script, requireRefusal)
    : commonJsEdits(script)
  return { ...stripped, edits: inOrder([...wrapping, ...expressionEdits(file.parsed)]) }
}

function commonJsEdits(script: string): Edit[] {
  const parameters = 'exports, require, module, __filename, __dirname'
  return [
    insert(0, `return { type: 'commonjs', body: function $oda$file(${parameters}) {`),
    insert(script.length, '\n} }'),
  ]
}

function moduleEdits(program: Program, script: string, requireRefusal: string): Edit[] {
  const { requests, own, edits } = moduleParts(program, script)
  const awaits = [...nodesOf(program, isCallable)].some(isAwait)
  const getters = own.map(([exported, local]) => `[${JSON.stringify(exported)}, () => ${local}]`)
  const body = `${awaits ? 'async ' : ''}function* $oda$file($oda$declare) { $oda$declare($oda$own()); yield;`
  const refusal = awaits ? `requireRefusal: ${JSON.stringify(requireRefusal)}, ` : ''
  return [
    insert(0, `'use strict'; return { type: 'module', body: ${body}`),
    ...edits,
    insert(
      script.length,
      `\n;function $oda$own() { return [${getters.join(', ')}] } }, ${refusal}requests: [`,
    ),
    ...requests.map(request => insert(script.length, requestText(request), request.origin)),
    insert(script.length, '] }'),
  ]
}

function requestText({ specifier, options, imports, reexports, star }: Requested): string {
  const at = 'at: function $oda$at(work) { return work() }'
  const awaitAt = 'awaitAt: async function $oda$at(work) { return await work() }'
  return `\n{ ...${JSON.stringify({ specifier, options, imports, reexports, star })}, ${at}, ${awaitAt} },`
}

function isAwait(node: Node): boolean {
  if (node.type === 'VariableDeclaration') return node.kind === 'await using'
  return node.type === 'AwaitExpression' || (node.type === 'ForOfStatement' && node.await)
}
