import { join } from 'node:path'
import { compileFunction } from 'node:vm'
import { MODULES, PROGRAM_FILE } from '../wire/program-names.js'
import type { Compiler } from './files/compiler.js'
import { WorkspaceFiles } from './files/workspace-files.js'
import { createModules } from './modules.js'

type Maker = (
  ...values: unknown[]
) => [importAdvice: string, program: () => Promise<unknown>, pathAdvice: string]

/** Runs what `prepareProgram` made. The names of `scope` lie outside the program's function, so it may shadow them. */
export async function evaluateProgram(
  code: string,
  scope: Record<string, unknown>,
  compiler?: Compiler,
  onFiles?: (files: WorkspaceFiles) => void,
): Promise<unknown> {
  const workspace = process.cwd()
  const advice = (isFile: boolean): string => (isFile ? pathAdvice : importAdvice)
  const files: WorkspaceFiles | undefined =
    compiler &&
    new WorkspaceFiles(workspace, scope, compiler, (file, query) =>
      createModules(file, { advice, files, main: modules.commonJs.module }, query),
    )
  if (files) onFiles?.(files)
  const modules = createModules(join(workspace, PROGRAM_FILE), { advice, files })
  const names = { ...modules.commonJs, ...scope, [MODULES]: modules }
  const make = compileFunction(code, Object.keys(names), { filename: PROGRAM_FILE }) as Maker
  const [importAdvice, program, pathAdvice] = make(...Object.values(names))
  return await program()
}
