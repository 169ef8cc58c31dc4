import { entry } from '../entry.js'

export const confinementEntries = {
  SANDBOX_UNAVAILABLE: entry<{ mode: string; reasons: readonly string[] }>({
    message: ({ mode, reasons }) =>
      [
        `The ${mode} limits cannot be applied on this computer, so nothing was started.`,
        ...reasons,
        'Run `oda doctor` to check again, or choose Full access to run without limits.',
      ].join(' '),
    fix: 'On Linux, install bubblewrap or use a kernel with Landlock (5.13 or later); `oda doctor` shows what each backend lacks.',
    example: {
      mode: 'read-only',
      reasons: ['bubblewrap: bwrap is not on PATH. Install the bubblewrap package.'],
    },
  }),
  SANDBOX_WORKSPACE_UNUSABLE: entry<{ workspace: string; reason: string }>({
    message: ({ workspace, reason }) =>
      `The workspace ${JSON.stringify(workspace)} ${reason}, so nothing was started. Create the folder or choose another workspace.`,
    fix: 'Give the absolute path of a project folder that exists.',
    example: { workspace: '/home/me/project', reason: 'does not exist' },
  }),
  SANDBOX_OPTION_INVALID: entry<{ option: string; value: string; choices: readonly string[] }>({
    message: ({ option, value, choices }) =>
      `${JSON.stringify(value)} is not a sandbox ${option}. Use one of: ${choices.join(', ')}.`,
    fix: 'Use one of the listed values.',
    example: { option: 'network setting', value: 'off', choices: ['deny', 'allow'] },
  }),
  CAP_INVALID: entry<{ name: string; value: string }>({
    message: ({ name, value }) => `${name} must be a positive whole number, not ${value}.`,
    fix: 'Give a whole number, or leave it out for no cap.',
    example: { name: 'processes', value: '0' },
  }),
  CAPS_UNWATCHED: entry<{ reason: string }>({
    message: ({ reason }) =>
      `The watch on limits.memoryMiB and limits.processes failed, and nothing runs without it: ${reason}.`,
    fix: 'Try again. The host must be able to start a thread and read /proc.',
    example: { reason: '/proc does not show the memory of a process' },
  }),
  COMMAND_CAP_PASSED: entry<{ name: 'memoryMiB' | 'processes'; value: number }>({
    message: ({ name, value }) =>
      name === 'memoryMiB'
        ? `The command was killed (worker-exit): with what it started, it passed the memory limit (limits.memoryMiB: ${value} MiB). Work on the data in smaller pieces.`
        : `The command was killed (worker-exit): it passed the limit on processes at one time (limits.processes: ${value}, its own included). Start fewer at once.`,
    fix: 'Hold less data or start fewer processes at once, or raise the limit.',
    example: { name: 'processes', value: 64 },
  }),
  COMMAND_TIMEOUT_CAPPED: entry<{ asked: number; limit: number }>({
    message: ({ asked, limit }) =>
      `timeoutMs ${asked} was capped at ${limit}. Split work that takes longer into several commands.`,
    fix: 'Ask for no more than the cap.',
    example: { asked: 3_600_000, limit: 600_000 },
  }),
  COMMAND_OUTPUT_NOT_TEXT: entry<{ stream: string }>({
    message: ({ stream }) =>
      `${stream} has U+FFFD, which stands in for bytes that are not UTF-8. To get them unchanged, pipe the output through base64 or iconv.`,
    fix: 'Pipe the output through base64 or iconv.',
    example: { stream: 'stdout' },
  }),
  SANDBOX_CLEANUP_FAILED: entry<{ detail: string }>({
    message: ({ detail }) => `The sandbox could not be cleaned up: ${detail}.`,
    fix: 'End the named processes or remove the named folder by hand.',
    example: { detail: 'process 4242 is still running after SIGKILL' },
  }),
}
