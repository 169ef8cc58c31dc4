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
