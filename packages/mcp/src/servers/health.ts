import { withoutControls } from '@oda/util/internal'
import { causeOf, refusalIn } from './causes.js'
import type { ServerReport } from './servers.js'
import type { Setup } from './setup.js'

const NEEDS_LOGIN = new Set<string | undefined>([
  'LOGIN_REQUIRED',
  'LOGIN_HEADER_REJECTED',
  'LOGIN_SCOPE_MISSING',
  'LOGIN_REFRESH_FAILED',
])

type Report = Pick<ServerReport, 'state' | 'lastError' | 'warning'>

/** What a person is told of one server's condition. */
export class Health {
  /** The server's setup, whose `report` also leaves the problem here. */
  readonly setup: Setup
  #report: Report = { state: 'connecting' }

  constructor(
    setup: Setup,
    private readonly onChange: () => void,
  ) {
    const report = (problem: string): void => {
      setup.report(problem)
      if (problem !== this.#report.warning) this.#change({ warning: problem })
    }
    this.setup = { ...setup, report }
  }

  /** Redacted when it is read, since a secret may have become known after the problem. */
  report(): Report {
    const { state, lastError, warning } = this.#report
    const { redact } = this.setup.secrets
    const safe = (text: string): string => redact(withoutControls(redact(text)))
    return {
      state,
      lastError: lastError && { ...lastError, message: safe(lastError.message) },
      warning: warning && safe(warning),
    }
  }

  connecting(): void {
    this.#change({ state: 'connecting', warning: undefined })
  }

  connected(): void {
    if (this.#report.state !== 'connected') this.#change({ state: 'connected' })
  }

  /** A login can also run out while the connection stays open. */
  refused(error: unknown): void {
    const refusal = refusalIn(error)
    if (!NEEDS_LOGIN.has(refusal?.code)) return
    this.#change({
      state: 'needs-login',
      lastError: { message: causeOf(refusal, this.setup), at: Date.now() },
    })
  }

  down(message: string | undefined): void {
    const { state } = this.#report
    this.#change({
      state: state === 'connected' ? 'lost' : state === 'connecting' ? 'failed' : state,
      ...(message !== undefined && { lastError: { message, at: Date.now() } }),
    })
  }

  #change(change: Partial<Report>): void {
    this.#report = { ...this.#report, ...change }
    this.onChange()
  }
}
