import fs from 'node:fs'
import { dirname, join } from 'node:path'
import { compileFunction } from 'node:vm'
import { isHiddenFromThisProcess } from '@oda/confinement/internal'
import { MOST_SOURCE_BYTES } from '../../wire/source-files.js'

// Taken before the program runs, since it may replace any of them.
const { parse } = JSON
const { existsSync, readFileSync, statSync } = fs

/** What a JavaScript file seems to import. It is not parsed, so a comment or a string can add to the lists. */
export interface Skimmed {
  readonly imports: readonly string[]
  /** The specifiers that are written out in an `import()`. */
  readonly lazyImports: readonly string[]
  readonly hasComputedImport: boolean
  /** What it gives to `import.meta.resolve`: undefined where that is computed. */
  readonly resolved: readonly (string | undefined)[]
  /** It is UTF-16, or its `package.json` makes Node take it for the wrong kind of module. */
  readonly isMisread: boolean
}

const STATIC = /\b(?:from|import)(?=\s*(['"])(.{1,1024}?)\1)/g
const DYNAMIC = /\bimport\s*\(\s*(?:(['"`])([^'"`$\n]+)\1\s*[,)])?/g
const RESOLVED = /\bimport\.meta\.resolve\b(?:\(\s*(['"`])([^'"`$\n]+)\1\s*\))?/g
/** JSDoc names types with `import()`. */
const COMMENT_LINE = /^[ \t]*(?:\/\/|\* |\/\*\*.*\*\/[ \t]*$).*/gm
const MODULE_WORD = /\b(?:import|export|await)\b/
const COMMONJS_EXPORT = /^(?:module\.exports|exports\.[\w$]+)[\w$.]* *=/m
/** A file that asks for these names, or declares them, can run as an ES module too. */
const RUNS_AS_EITHER = /\b(?:typeof|var|let|const)\s+(?:module|exports)\b/
const NOTHING: Skimmed = {
  imports: [],
  lazyImports: [],
  hasComputedImport: false,
  resolved: [],
  isMisread: false,
}

export function skim(file: string): Skimmed {
  try {
    if (statSync(file).size > MOST_SOURCE_BYTES) return NOTHING
    const bytes = readFileSync(file)
    if (['fffe', 'feff'].includes(bytes.toString('hex', 0, 2))) return { ...NOTHING, isMisread: true }
    const text = bytes.toString()
    const code = text.replace(COMMENT_LINE, '')
    const calls = [...code.matchAll(DYNAMIC)].map(match => match[2])
    const resolved = [...code.matchAll(RESOLVED)].map(match => match[2])
    return {
      imports: [...text.matchAll(STATIC)].flatMap(match => match[2] ?? []),
      lazyImports: calls.filter(specifier => specifier !== undefined),
      hasComputedImport: calls.includes(undefined),
      resolved,
      isMisread: isMisread(file, text),
    }
  } catch {
    // Node says why the file, or its `package.json`, cannot be read.
    return NOTHING
  }
}

function isMisread(file: string, text: string): boolean {
  if (COMMONJS_EXPORT.test(text) && !RUNS_AS_EITHER.test(text) && declaredType(file) === 'module')
    return isScript(text)
  return MODULE_WORD.test(text) && declaredType(file) === 'commonjs' && !isScript(text)
}

function declaredType(file: string): unknown {
  if (!file.endsWith('.js')) return file.endsWith('.cjs') ? 'commonjs' : undefined
  for (let path = file; path !== dirname(path); path = dirname(path)) {
    const manifest = join(dirname(path), 'package.json')
    if (!existsSync(manifest) || isHiddenFromThisProcess(manifest)) continue
    return (parse(readFileSync(manifest, 'utf8').trim()) as { type?: unknown }).type
  }
  return undefined
}

function isScript(text: string): boolean {
  try {
    compileFunction(text.replace(/^\ufeff/, ''))
    return true
  } catch {
    return false
  }
}
