import type { ParseResult } from 'oxc-parser'
import type { Oxc } from './oxc.js'
import type { SyntaxFault } from './strip-types.js'

export interface ParsedFile {
  readonly parsed: ParseResult
  readonly isModule: boolean
}

/** A file is an ES module or CommonJS by what it says, whatever its `package.json` does. */
export function parseFile(
  oxc: Oxc,
  path: string,
  source: string,
  lang: 'js' | 'ts',
): ParsedFile | SyntaxFault {
  const parseAs = (sourceType: 'module' | 'commonjs'): ParseResult =>
    oxc.parseSync(`file.${lang}`, source, { sourceType, showSemanticErrors: true })
  const module = parseAs('module')
  const mayBeCommonJs = !module.module.hasModuleSyntax && !/\.m[jt]s$/.test(path)
  const commonJs = mayBeCommonJs ? parseAs('commonjs') : undefined
  if (commonJs?.errors.length === 0) return { parsed: commonJs, isModule: false }
  if (module.errors.length === 0) return { parsed: module, isModule: true }
  // The reading that got further is the one that was meant.
  const faults = [module, commonJs].flatMap(reading => reading?.errors.slice(0, 1) ?? [])
  return faults
    .map(({ message, helpMessage, labels }) => ({
      problem: helpMessage ? `${message} (${helpMessage})` : message,
      offset: Math.max(0, ...labels.map(label => label.start)),
    }))
    .reduce((furthest, fault) => (fault.offset > furthest.offset ? fault : furthest))
}
