/** Shell commands under an access mode. */
export interface Shell {
  /**
   * Runs a command with `bash` in the workspace, with an empty environment and no terminal. When it
   * resolves, nothing the command started is left. It rejects, with a refusal, only if the command could not be run.
   */
  run(request: ShellRequest): Promise<ShellResult>
}

export interface ShellRequest {
  readonly command: string
  /** Counts from the workspace, which is the default. */
  readonly cwd?: string
  /** Added to the empty environment. */
  readonly env?: Readonly<Record<string, string>>
  /** Default: no input. */
  readonly stdin?: string | Uint8Array
  /** Default 120,000; at most 600,000. Waiting for a turn does not count. */
  readonly timeoutMs?: number
  /** How much is kept of stdout, and of stderr. Default: 8 MiB. */
  readonly maxBytes?: number
  /** Overrides `maxBytes` for stdout. */
  readonly stdoutMaxBytes?: number
  readonly signal?: AbortSignal
  /**
   * Hears of a time limit that was capped, of variables that may be lost, of output that is not UTF-8, and of a cap of
   * the access that ended the command. Without it, the last is added to `stderr`.
   */
  readonly notice?: ((text: string) => void) | undefined
}

export interface ShellResult {
  /** `null` if the command was killed, or aborted before it began. */
  readonly exitCode: number | null
  readonly signal: NodeJS.Signals | null
  readonly timedOut: boolean
  readonly aborted: boolean
  /** The time limit that applied. */
  readonly timeoutMs: number
  readonly stdout: ShellOutput
  readonly stderr: ShellOutput
  /** Set if something that the command started could not be ended or removed. */
  readonly cleanupError?: string
}

export interface ShellOutput {
  /** If it was cut: the start, a line that says how much is missing, and the end. */
  readonly text: string
  readonly truncated: boolean
}
