import { fencedReadings } from '@oda/code-runner/fences/internal'
import ts from 'typescript'
import { inner, nodesOf } from './syntax.js'

const PROGRAM_FILE = '/program.ts'
/** What a wrapper's `tools` parameter is renamed to. It is as long, so that no place moves. */
export const WRAPPER_PARAMETER = '$ools'
const ENTRY_NAMES = ['main', 'run', 'handler']

/** The runner asks its parser only to refuse a faulty program, and the host has seen that this one is not. */
const NO_OBJECTION = { parseSync: () => ({ errors: [] }) } as unknown as Parameters<typeof fencedReadings>[0]

/** As a module, so that `await` works at the top. Every place in the program keeps its line and column. */
function parse(text: string): ts.SourceFile {
  return ts.createSourceFile(PROGRAM_FILE, `${text}\n;export {}`, ts.ScriptTarget.Latest, true)
}

/** The program without a fence around it, and with a wrapper's `tools` parameter out of the global's way. */
export function readSource(source: string): ts.SourceFile {
  let text = source
  let file = parse(text)
  for (const reading of fencedReadings(NO_OBJECTION, source)) {
    if (faultsIn(file) === 0) break
    const fenced = parse(reading)
    if (faultsIn(fenced) < faultsIn(file)) [text, file] = [reading, fenced]
  }
  const parameters = toolsParameters(file)
  for (const name of parameters)
    text = text.slice(0, name.getStart()) + WRAPPER_PARAMETER + text.slice(name.end)
  return parameters.length > 0 ? parse(text) : file
}

/** Three backticks parse, as an empty template that tags the next one. Any other reading is better. */
function faultsIn(file: ts.SourceFile): number {
  const isFence = (node: ts.Node): boolean =>
    ts.isTaggedTemplateExpression(node) &&
    node.tag.end - node.tag.getStart() >= 2 &&
    file.text.startsWith('```', node.tag.end - 2)
  if (nodesOf(file).some(isFence)) return Infinity
  const host = { ...ts.createCompilerHost({}), getSourceFile: () => file }
  const options = { noLib: true, noResolve: true, types: [] }
  return ts.createProgram([PROGRAM_FILE], options, host).getSyntacticDiagnostics(file).length
}

/** Whether nothing but declarations follows `statement`, as after the call that starts a wrapped program. */
export function isFinal(statement: ts.Node): boolean {
  const isAction = (other: ts.Statement): boolean =>
    !ts.isEmptyStatement(other) &&
    !ts.isExportDeclaration(other) &&
    (other === statement || !ts.isFunctionDeclaration(other))
  return ts.isSourceFile(statement.parent) && statement.parent.statements.findLast(isAction) === statement
}

/** The variable or declaration that names a function. */
export function nameOfFunction(callable: ts.SignatureDeclaration): ts.Identifier | undefined {
  if (ts.isFunctionDeclaration(callable)) return callable.name
  const { parent } = callable
  return ts.isVariableDeclaration(parent) && ts.isIdentifier(parent.name) ? parent.name : undefined
}

/** Whether the runner calls this function, if the program does not. */
export function isEntry(callable: ts.SignatureDeclaration): boolean {
  const statement = ts.findAncestor(callable, node => ts.isSourceFile(node.parent))
  if (!statement || ts.findAncestor(callable.parent, ts.isFunctionLike)) return false
  if (ts.isExportAssignment(statement) || ts.isExpressionStatement(statement))
    return inner(statement.expression) === callable
  if (ts.getCombinedModifierFlags(callable) & ts.ModifierFlags.Default) return true
  const name = nameOfFunction(callable)
  if (!name) return statement === callable
  const returns = callable.getSourceFile().statements.some(ts.isReturnStatement)
  return !returns && (ENTRY_NAMES.includes(name.text) || isFinal(statement))
}

/** The parameters `tools` and `{ tools }` that only ever get the real one: from the runner, or as `main(tools)`. */
function toolsParameters(file: ts.SourceFile): ts.Identifier[] {
  const names = nodesOf(file).filter(ts.isIdentifier)
  return names.filter(name => {
    const { parent } = name
    const isField = ts.isBindingElement(parent) && !parent.propertyName
    const parameter = isField ? parent.parent.parent : parent
    if (name.text !== 'tools' || !ts.isParameter(parameter) || (isField ? parent : parameter).name !== name)
      return false
    const callable = parameter.parent
    const own = nameOfFunction(callable)
    const uses = names.filter(other => other !== own && other.text === own?.text)
    const isExport = (use: ts.Node): boolean =>
      ts.isExportAssignment(use.parent) || ts.isExportSpecifier(use.parent)
    if (uses.every(isExport)) return uses.length > 0 || isEntry(callable)
    const index = callable.parameters.indexOf(parameter)
    const isGivenTools = ({ parent: call }: ts.Node): boolean =>
      ts.isCallExpression(call) &&
      !ts.findAncestor(call, ts.isFunctionLike) &&
      call.arguments[index]?.getText().replace(/\s/g, '') === (isField ? '{tools}' : 'tools')
    const isShadowed = names.some(other => other.text === 'tools' && ts.isVariableDeclaration(other.parent))
    return !isShadowed && uses.every(isGivenTools)
  })
}
