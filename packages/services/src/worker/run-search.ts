import { availableParallelism } from 'node:os'
import { isRefusal } from '@oda/error-catalog'
import type { Found, Match } from '../files/files.js'
import type { Operation } from '../files/operation.js'
import type { SearchJob } from './jobs.js'
import { hasFreeThread, runJob } from './run-job.js'
import { Trail } from './trail.js'

/** Most searches are over by then, and need no second thread. */
const SCOUT_AFTER_MS = 20

type Query = Omit<SearchJob, 'careful' | 'trail'>

export async function runSearch(query: Query, operation: Operation): Promise<Found<Match>> {
  try {
    return await withScout(query, false, operation)
  } catch (error) {
    if (
      !isRefusal(error, 'FS_PATTERN_TOO_SLOW') ||
      error.params.source !== 'the pattern' ||
      error.params.path
    )
      throw error
    // The thread was ended on some line. A second search passes over such lines and keeps the other matches.
    return withScout(query, true, operation)
  }
}

async function withScout(query: Query, careful: boolean, operation: Operation): Promise<Found<Match>> {
  const trail = new Trail()
  const job = { ...query, careful, trail: trail.memory }
  const scouting = setTimeout(() => {
    if (query.encoding !== undefined || availableParallelism() < 2 || !hasFreeThread()) return
    // Whatever stops the scout, the search does its work, and meets the same trouble itself if it is real.
    runJob('scout', job, operation).catch(() => {})
  }, SCOUT_AFTER_MS)
  try {
    return await runJob('search', job, operation)
  } finally {
    clearTimeout(scouting)
    trail.end()
  }
}
