import { existsSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, relative } from 'node:path'
import {
  API,
  type Checker,
  ModuleKind,
  type Program,
  ScriptTarget,
  SymbolFlags,
  type Symbol as TypeSymbol,
} from 'typescript/sync'
import { root } from '../../root.js'
import { type Surface, writeSurface } from '../surface.js'
import { type Break, broken, under } from './break.js'
import { TypeJudge } from './types.js'

/** Compiles the types of both records as one program, and compares each released export with the current one. */
export function exportBreaks(released: Surface, current: Surface): Break[] {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'oda-surface-')))
  const api = new API({ cwd: folder })
  try {
    // The records import zod and other libraries, as modules.
    symlinkSync(join(root, 'node_modules'), join(folder, 'node_modules'))
    writeFileSync(join(folder, 'package.json'), '{ "type": "module" }')
    const files = Object.entries({ released, current }).flatMap(([side, surface]) => {
      writeSurface(join(folder, side), surface)
      return Object.keys(surface).flatMap(path => (path.endsWith('.d.ts') ? join(folder, side, path) : []))
    })
    const program = api.createProgram(files, {
      strict: true,
      module: ModuleKind.NodeNext,
      target: ScriptTarget.ES2023,
      lib: ['lib.es2023.d.ts'],
      types: ['node'],
    })
    assertCompiles(program, files, folder)
    return compareExports(program.getProject().checker, folder, Object.keys(released))
  } finally {
    api.close()
    rmSync(folder, { recursive: true, force: true })
  }
}

/** A name that does not resolve is `any`, which would fit everything. */
function assertCompiles(program: Program, files: readonly string[], folder: string): void {
  const errors = [...program.getSyntacticDiagnostics(files), ...program.getSemanticDiagnostics(files)].map(
    ({ fileName = folder, text }) => `${relative(folder, fileName)}: ${text}`,
  )
  if (errors.length > 0) throw new Error(['A record does not compile:', ...errors].join('\n  '))
}

function compareExports(checker: Checker, folder: string, releasedFiles: readonly string[]): Break[] {
  const judge = new TypeJudge(checker, folder)
  const breaks: Break[] = []
  const pairs: { label: string; before: TypeSymbol; after: TypeSymbol | undefined }[] = []
  for (const file of releasedFiles) {
    const specifier = /^exports\/(.+)\.d\.ts$/.exec(file)?.[1]
    if (!specifier) continue
    const [before, after] = ['released', 'current'].map(side => {
      const path = join(folder, side, file)
      return existsSync(path) ? checker.getSymbolOfSourceFile(path) : undefined
    })
    if (!before || !after) breaks.push(...broken('was removed', specifier))
    else
      for (const symbol of checker.getExportsOfModule(before))
        pairs.push({
          label: `${specifier}: ${symbol.name}`,
          before: symbol,
          after: checker.getMemberInModuleExports(after, symbol.name),
        })
  }

  const isValue = (symbol: TypeSymbol): boolean =>
    Boolean(checker.getSymbolFlags(symbol, true) & SymbolFlags.Value)
  const isType = (symbol: TypeSymbol): boolean => Boolean(checker.getSymbolFlags(symbol) & SymbolFlags.Type)
  // Values come first, because they show which way each type travels.
  for (const { label, before, after } of pairs) {
    if (!after) breaks.push(...broken('was removed', label))
    else if (isValue(before) && !isValue(after)) breaks.push(...broken('is no longer a value', label))
    else if (isValue(before))
      breaks.push(
        ...under(
          label,
          judge.compare(checker.getTypeOfSymbol(before), checker.getTypeOfSymbol(after), 'out'),
        ),
      )
  }
  for (const { label, before, after } of pairs) {
    if (!after || !isType(before)) continue
    if (!isType(after)) breaks.push(...broken('is no longer a type', label))
    else
      breaks.push(
        ...under(
          label,
          judge.compareNamed(checker.getAliasedSymbol(before), checker.getAliasedSymbol(after)),
        ),
      )
  }
  return breaks
}
