import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { type CompileRequest, compile } from './compile.js'
import type { Oxc } from './oxc.js'

// The script of the throwaway process: a request on stdin, the result on stdout. Its arguments are oxc's two modules.
const load = createRequire(process.execPath)
const oxc: Oxc = Object.assign({}, ...process.argv.slice(2).map(path => load(path)))
const request: CompileRequest = JSON.parse(readFileSync(0, 'utf8'))
try {
  process.stdout.write(JSON.stringify(compile(oxc, request)))
} catch (error) {
  // A tree too deep or too long for JavaScript ends the process as one too deep for the native parser does.
  if (error instanceof RangeError) process.kill(process.pid, 'SIGKILL')
  throw error
}
