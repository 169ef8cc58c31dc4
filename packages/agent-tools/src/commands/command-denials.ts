import {
  denialCodesOf,
  denialsOfCommand,
  readCommandLine,
  SuspectLines,
  surroundingsOf,
} from '@oda/confinement/internal'
import type { Catalog } from '@oda/error-catalog'
import type { Access, Confinement, RefusedHost, Sandbox } from '@oda/protocol'
import { limitsReads } from '@oda/util/internal'
import { fileHint, networkHints, readHints, refusedHosts } from '../denial-hints.js'

export interface CommandOutcome {
  readonly command: string
  readonly access: Access
  readonly failed: boolean
  readonly stdout: string
  readonly stderr: string
}

export interface Judge {
  readonly catalog: Catalog
  readonly confinement: Confinement
  /** Whether `bash` takes `access`. */
  readonly canAsk: boolean
}

/** The messages for what the backend in use denied to a command. */
export async function denialsOf(outcome: CommandOutcome, judge: Judge): Promise<string[]> {
  const { access } = outcome
  const { confinement } = judge
  const hosts = refusedHosts(confinement, access)
  // The backend can only rule denials out, so it is not asked for after an ordinary command.
  if (denialMessages(outcome, judge, hosts).length === 0) return []
  return denialMessages(outcome, judge, hosts, await confinement.prepare(access).catch(() => undefined))
}

/** The messages for what the sandbox denied to a command. Without the `sandbox`, any of its codes may be a denial. */
export function denialMessages(
  outcome: CommandOutcome,
  { catalog, canAsk }: Judge,
  hosts: readonly RefusedHost[] = [],
  sandbox?: Sandbox,
): string[] {
  const { command, access, failed, stdout, stderr } = outcome
  const { mode } = access
  if (mode === 'full-access') return []
  const lines = { stdout: new SuspectLines().add(stdout), stderr: new SuspectLines().add(stderr) }
  const { files, sockets } = denialsOfCommand({ line: command, failed, ...lines }, surroundingsOf(access))
  const possible = denialCodesOf(sandbox?.backend, mode)
  const denied = files.filter(({ code, hidden }) => hidden || possible.includes(code))
  const context = { access, catalog, offers: sandbox?.offers }
  const { instead, wider } = fileHint(
    denied.flatMap(({ path }) => path ?? []),
    context,
  )
  // A command that succeeded has waited for its server, or done without.
  const lasting = sockets.filter(({ fault }) => failed || fault !== 'refused')
  return [
    ...(limitsReads(access) ? readHints(errorText(outcome), [], context) : []),
    ...(denied.length > 0
      ? [catalog.message('COMMAND_SANDBOX_DENIAL', { mode, instead, wider: canAsk ? wider : undefined })]
      : []),
    ...networkHints(lasting, hosts, context),
  ]
}

/** The output in which an error is one that happened. `cat FILE 2>&1` reports its own on stdout, and then fails. */
function errorText({ command, failed, stdout, stderr }: CommandOutcome): string {
  return failed || readCommandLine(command).reportsErrorsOn('stdout', failed)
    ? `${stdout}\n${stderr}`
    : stderr
}
