import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { Worker } from 'node:worker_threads'
import { type CompileRequest, compile } from './compile.js'
import type { Oxc } from './oxc.js'

// The script of the throwaway process: a request on stdin, the result on stdout. Its arguments are oxc's two modules.

/** No heap limit covers native memory, and a native call cannot be interrupted, so another thread keeps watch. */
const MOST_RESIDENT_BYTES = 1536 * 1024 * 1024
const WATCH = `
  const host = process.ppid
  setInterval(() => {
    if (process.memoryUsage.rss() > ${MOST_RESIDENT_BYTES} || process.ppid !== host) process.kill(process.pid, 'SIGKILL')
  }, 20)`
new Worker(WATCH, { eval: true }).unref()

const load = createRequire(process.execPath)
const oxc = Object.assign({}, ...process.argv.slice(2).map((path): unknown => load(path))) as Oxc
const request = JSON.parse(readFileSync(0, 'utf8')) as CompileRequest
try {
  process.stdout.write(JSON.stringify(compile(oxc, request)))
} catch (error) {
  // A tree too deep or too long for JavaScript ends the process as one too deep for the native parser does.
  if (error instanceof RangeError) process.kill(process.pid, 'SIGKILL')
  throw error
}
