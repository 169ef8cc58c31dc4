import { compileFile } from '../imports/compile-file.js'
import { listExports } from '../listing/list-exports.js'
import { compile } from './compile.js'
import type { Oxc } from './oxc.js'

const table = { program: compile, file: compileFile, exports: listExports }

export type JobName = keyof typeof table
export type JobRequest<Name extends JobName> = Parameters<(typeof table)[Name]>[1]
export type JobResult<Name extends JobName> = ReturnType<(typeof table)[Name]>

/** All that is done with the native parser. Requests and results are plain data, so any job can run in another process. */
export const jobs: { [Name in JobName]: (oxc: Oxc, request: JobRequest<Name>) => JobResult<Name> } = table
