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
    example: { workspace: '/home/ada/project', reason: 'does not exist' },
  }),
  SANDBOX_OPTION_INVALID: entry<{ option: string; value: string; choices: readonly string[] }>({
    message: ({ option, value, choices }) =>
      `${JSON.stringify(value)} is not a sandbox ${option}. Use one of: ${choices.join(', ')}.`,
    fix: 'Use one of the listed values.',
    example: { option: 'network setting', value: 'off', choices: ['deny', 'allow'] },
  }),
  SANDBOX_CLEANUP_FAILED: entry<{ detail: string }>({
    message: ({ detail }) => `The sandbox could not be cleaned up: ${detail}.`,
    fix: 'End the named processes or remove the named folder by hand.',
    example: { detail: 'process 4242 is still running after SIGKILL' },
  }),
}
