import { createRequire } from 'node:module'
import { Worker } from 'node:worker_threads'
import { type JobName, type JobRequest, jobs } from './jobs.js'
import type { Oxc } from './oxc.js'

// The script of the throwaway process: requests on stdin, results on stdout. Its arguments are oxc's two modules.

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

function perform<Name extends JobName>([job, request]: [Name, JobRequest<Name>]): unknown {
  try {
    return jobs[job](oxc, request)
  } catch (error) {
    // A tree too deep or too long for JavaScript ends the process as one too deep for the native parser does.
    if (error instanceof RangeError) process.kill(process.pid, 'SIGKILL')
    throw error
  }
}

let line = ''
process.stdin.setEncoding('utf8').on('data', (text: string) => {
  line += text
  if (!text.endsWith('\n')) return
  process.stdout.write(`${JSON.stringify(perform(JSON.parse(line) as [JobName, JobRequest<JobName>]))}\n`)
  line = ''
})
