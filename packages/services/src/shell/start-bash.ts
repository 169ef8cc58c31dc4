import type { Command, ConfinedProcess, Sandbox } from '@oda/protocol'
import { type Keep, startRelayed } from './relay.js'
import type { ShellRequest } from './shell.js'

/** The user's start-up files would bring their variables back. */
const BASH = ['bash', '--noprofile', '--norc', '-c', '--'] as const

/** Starts a command line. Its caller reads both outputs, and calls `end` once it has exited. */
export function startBash(
  sandbox: Sandbox,
  { command, cwd, env, stdin }: ShellRequest,
  keep?: Keep,
): ConfinedProcess {
  const bash: Command = {
    argv: [...BASH, command],
    cwd,
    env,
    toolchain: true,
    stdin: stdin === undefined ? 'ignore' : 'pipe',
  }
  const child = startRelayed(sandbox, bash, keep)
  child.stdin?.end(stdin)
  return child
}
