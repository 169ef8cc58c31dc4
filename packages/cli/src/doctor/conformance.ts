import { createConfinement } from '@oda/confinement'
import { conformance } from '@oda/confinement/conformance'
import { messageOf } from '@oda/error-catalog'
import type { BackendChoice } from '@oda/protocol'
import type { Oda } from '@oda/runtime'
import { settlesWithin } from '@oda/util/internal'
import type { Finding } from './finding.js'

const CASE_TIMEOUT_MS = 60_000

/** Runs the confinement's conformance cases on this computer, in folders and on loopback servers of their own. */
export async function checkConformance(
  { workspace, writable = [] }: Oda,
  backend: BackendChoice | undefined,
): Promise<Finding[]> {
  const confinement = createConfinement({ backend, untrusted: [workspace, ...writable] })
  const failures: Finding[] = []
  for (const check of conformance) {
    const outcome = check.run(() => confinement).then(() => undefined, messageOf)
    const problem = (await settlesWithin(outcome, CASE_TIMEOUT_MS))
      ? await outcome
      : `no result within ${CASE_TIMEOUT_MS} ms`
    if (problem !== undefined)
      failures.push({ status: 'fail', text: `conformance: ${check.name}\n${problem.trim()}` })
  }
  const text = `conformance: ${conformance.length - failures.length} of ${conformance.length} cases passed`
  return [...failures, { status: failures.length > 0 ? 'fail' : 'ok', text }]
}
