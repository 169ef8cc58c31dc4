import { runInNewContext } from 'node:vm'
import { messageOf } from '@oda/error-catalog'
import { jobSchema, type Reply } from '../wire.js'
import { suspectsIn } from './suspects.js'

/** The host ends a check that is overdue. This ends one whose host has died, so that the process sees that and exits. */
const timeout = Math.ceil(2 * Number(process.argv[2]))

function replyTo(job: unknown): Reply {
  const work = (): Reply => ({ suspects: suspectsIn(jobSchema.parse(job)) })
  try {
    return runInNewContext('work()', { work }, { timeout }) as Reply
  } catch (error) {
    return { problem: messageOf(error) }
  }
}

process.on('message', job => process.send?.(replyTo(job)))
// An empty program loads the language's declarations, so that no real program is charged for that.
process.send?.({ suspects: suspectsIn({ program: '', tools: [], namespaces: [] }) })
