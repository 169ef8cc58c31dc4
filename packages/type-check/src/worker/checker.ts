import { readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import ts from 'typescript'
import { TOOLS_FILE } from './declarations.js'

const LANGUAGE_FILE = '/language.d.ts'
const LATER_EDITIONS = /^lib\.es20(1\d|2[0-3])\..*d\.ts$/

/** Not strict: a program is judged by what it does when it runs. */
const OPTIONS: ts.CompilerOptions = {
  target: ts.ScriptTarget.ES2023,
  module: ts.ModuleKind.ESNext,
  noLib: true,
  types: [],
  strict: false,
}

function parse(name: string, text: string): ts.SourceFile {
  const options = { languageVersion: ts.ScriptTarget.Latest, jsDocParsingMode: ts.JSDocParsingMode.ParseNone }
  return ts.createSourceFile(name, text, options, true)
}

/**
 * The language's own declarations, parsed and bound once for all programs. As one file they are also merged once,
 * where each check would sort and merge sixty.
 */
const language = ((): ts.SourceFile => {
  const folder = dirname(ts.getDefaultLibFilePath(OPTIONS))
  const later = readdirSync(folder).filter(name => LATER_EDITIONS.test(name))
  const texts = ['lib.es5.d.ts', ...later.sort()].map(name => readFileSync(join(folder, name), 'utf8'))
  return parse(LANGUAGE_FILE, texts.join('\n'))
})()

/** This process is not confined, so nothing that a program names is looked for on disk. What it imports has no type. */
export function checkerFor(program: ts.SourceFile, declarations: string): ts.TypeChecker {
  const files = [language, parse(TOOLS_FILE, declarations), program]
  const host: ts.CompilerHost = {
    ...ts.createCompilerHost(OPTIONS),
    getSourceFile: name => files.find(file => file.fileName === name),
    resolveModuleNameLiterals: names => names.map(() => ({ resolvedModule: undefined })),
    fileExists: () => false,
    directoryExists: () => false,
    readFile: () => undefined,
  }
  const names = files.map(file => file.fileName)
  return ts.createProgram(names, OPTIONS, host).getTypeChecker()
}
