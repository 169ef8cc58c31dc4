import type { Catalog } from '@oda/error-catalog'
import type { Backend, Probed } from '../backend.js'
import { linkGaps } from '../layout.js'
import { probe } from '../probe.js'
import { posixTree } from '../process/portable-trees.js'
import { execCommand, packEnvironment, shell } from '../shell.js'
import { usingOwnTemp } from './apple-tools.js'
import { profileOptions } from './profile.js'

const sandboxExec = '/usr/bin/sandbox-exec'

const seatbelt: Backend = {
  name: 'seatbelt',
  enforcement: () => 'full',
  gaps: layout => [
    'On macOS a detached process whose parent has exited cannot be found, and lives on under its limits.',
    ...(layout.mode === 'workspace-write'
      ? ["A program can write the files /var/tmp/sh-thd*, in which Apple's bash keeps here-documents."]
      : []),
    ...linkGaps(layout),
  ],
  offers: ({ mode }) => ({ loopback: false, allowHosts: false, unixSockets: mode === 'workspace-write' }),
  launch: ({ layout, argv, cwd, env, temp, toolchain }) => ({
    file: sandboxExec,
    args: [
      ...profileOptions(layout, temp),
      '--',
      shell,
      '-c',
      execCommand,
      'oda',
      ...(toolchain && temp?.own ? usingOwnTemp(argv) : argv),
    ],
    env: packEnvironment(env),
    cwd,
    track: posixTree,
  }),
}

export async function probeSeatbelt(catalog: Catalog): Promise<Probed> {
  const result = await probe(seatbelt, catalog)
  if (result.passed)
    return { backend: seatbelt, detail: `${sandboxExec} denied a write outside the workspace.` }
  return {
    detail: `${sandboxExec} failed its probe (${result.problem}). Start Oda outside any other sandbox.`,
  }
}
