import { denialCodesOf, denialsOfCommand, SuspectLines, surroundingsOf } from '@oda/confinement/internal'
import type { Catalog } from '@oda/error-catalog'
import type { Access, Confinement } from '@oda/protocol'

interface CommandOutcome {
  readonly exitCode: number | null
  readonly stdout: string
  readonly stderr: string
}

/** The messages for what the backend in use denied to a command. */
export async function denialsOf(
  command: string,
  value: CommandOutcome,
  access: Access,
  catalog: Catalog,
  confinement: Confinement,
): Promise<string[]> {
  // The backend can only rule denials out, so it is not asked for after an ordinary command.
  if (denialMessages(command, value, access, catalog).length === 0) return []
  const sandbox = await confinement.prepare(access).catch(() => undefined)
  return denialMessages(command, value, access, catalog, sandbox?.backend)
}

/** The messages for what the sandbox denied to a command. Without the `backend`, any of its codes may be a denial. */
export function denialMessages(
  command: string,
  value: CommandOutcome,
  access: Access,
  catalog: Catalog,
  backend?: string,
): string[] {
  const { mode } = access
  if (mode === 'full-access') return []
  const report = {
    line: command,
    failed: value.exitCode !== 0,
    stdout: new SuspectLines().add(value.stdout),
    stderr: new SuspectLines().add(value.stderr),
  }
  const { codes, hidden, network } = denialsOfCommand(report, surroundingsOf(access))
  const deniedFile = hidden || denialCodesOf(backend, mode).some(code => codes.has(code))
  return [
    ...(deniedFile ? [catalog.message('COMMAND_SANDBOX_DENIAL', { mode })] : []),
    ...(network && access.network === 'deny' ? [catalog.message('COMMAND_NETWORK_DENIAL', { mode })] : []),
  ]
}
