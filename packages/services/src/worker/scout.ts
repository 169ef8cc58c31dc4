import { closeSync } from 'node:fs'
import { detectEncoding, isBinary } from '@oda/util/internal'
import type { OpenFile } from '../files/open-file.js'
import type { SearchJob } from './jobs.js'
import { LineBlocks } from './line-blocks.js'
import { Tally } from './passed-over.js'
import { compilePattern, seeksAscii } from './patterns.js'
import type { Progress } from './progress.js'
import { Sieve } from './sieve.js'
import { Trail } from './trail.js'
import { walk } from './walk.js'

/** Goes ahead of a search, and marks the files that it need not open. It leaves all else, errors too, to the search. */
export function scout(job: SearchJob, progress: Progress): void {
  const sieve = Sieve.for(compilePattern(job.pattern, job.ignoreCase), seeksAscii(job.pattern))
  if (!sieve) return
  const trail = new Trail(job.trail)
  const blocks = new LineBlocks(job.limits.fileBytes)

  const holdsNothing = (file: OpenFile): boolean => {
    try {
      blocks.turnTo(file)
      const start = blocks.first()
      return detectEncoding(start).encoding === 'utf-8' && !isBinary(start) && !sieve.catchesAny(blocks)
    } finally {
      closeSync(file.fd)
    }
  }
  const over = new Error('the search needs no more scouting')
  try {
    walk(job, { progress, passedOver: new Tally(), tell: () => {} }, (path, open) => {
      if (!trail.scout(path, () => holdsNothing(open()))) throw over
    })
  } catch (error) {
    if (error !== over) throw error
  }
}
