import type { Catalog } from '@oda/error-catalog'
import type { Access, Confinement, Denied, RunOutcome } from '@oda/protocol'
import { fileHint, networkHints, readHints, refusedHosts } from '../denial-hints.js'

/** How a program passes on an error of a refused connection that it has caught. */
const SHOWS_REFUSAL = /ECONNREFUSED|fetch failed/

interface EndedRun {
  readonly outcome: RunOutcome
  /** What the agent reads of it. */
  readonly text: string
  /** Absent if there was nothing, or the runner does not say. */
  readonly denied: Denied | undefined
  readonly access: Access
}

/** What the sandbox denied to a run, each with its fix. */
export async function runHints(
  { outcome, text, denied, access }: EndedRun,
  confinement: Confinement,
  catalog: Catalog,
): Promise<string[]> {
  const { paths = [], sockets = [] } = denied ?? {}
  // A program that waits for its server is refused until it is not.
  const lasting = sockets.filter(
    ({ fault }) => fault !== 'refused' || outcome.failure || SHOWS_REFUSAL.test(text),
  )
  const sandbox = lasting.length > 0 ? await confinement.prepare(access).catch(() => undefined) : undefined
  const context = { access, catalog, offers: sandbox?.offers }
  return [
    ...readHints(text, paths, context),
    ...(outcome.sandbox.denied
      ? [catalog.message('RESULT_SANDBOX_DENIAL', { mode: access.mode, ...fileHint(paths, context) })]
      : []),
    ...networkHints(lasting, refusedHosts(confinement, access), context),
  ]
}
