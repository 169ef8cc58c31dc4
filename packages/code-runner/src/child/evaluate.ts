import { compileFunction } from 'node:vm'
import { MODULES, PROGRAM_FILE } from '../wire/program-names.js'
import { createModules } from './modules.js'

type Maker = (...values: unknown[]) => [importAdvice: string, program: () => Promise<unknown>]

/** Runs what `prepareProgram` made. The names of `scope` lie outside the program's function, so it may shadow them. */
export async function evaluateProgram(code: string, scope: Record<string, unknown>): Promise<unknown> {
  const modules = createModules((): string => importAdvice)
  const names = { ...modules.commonJs, ...scope, [MODULES]: modules }
  const make = compileFunction(code, Object.keys(names), { filename: PROGRAM_FILE }) as Maker
  const [importAdvice, program] = make(...Object.values(names))
  return await program()
}
