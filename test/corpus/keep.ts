// No program that succeeds in a test may get a finding from the type check. `chats.ts` and `runner.ts` keep each one,
// with the tools that it had at its start, and `judge.ts` checks them all when the suite has ended.
import { appendFileSync } from 'node:fs'
import { join } from 'node:path'
import { inject } from 'vitest'

/** A test whose program succeeds in spite of a real mistake says so in a comment. */
const EXEMPT = '// has a finding'
/** Longer programs test limits, and the check would give up on them. */
const LONGEST = 32_768

export const corpusFile = join(inject('corpusFolder'), `${process.pid}.jsonl`)

export function keep(request) {
  if (request.program.length > LONGEST || request.program.includes(EXEMPT)) return
  appendFileSync(corpusFile, `${JSON.stringify(request)}\n`)
}
