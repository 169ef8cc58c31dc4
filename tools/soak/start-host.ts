import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process'
import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { withMark } from './marked.js'
import type { Setting } from './part.js'

interface HostOptions {
  readonly wrapper?: readonly string[] | undefined
  readonly role?: 'victim'
}

/** Starts `script` as a marked process with a temp folder of its own and a bounded heap. */
export function startHost(
  script: string,
  setting: Setting,
  { wrapper = [], role }: HostOptions = {},
): ChildProcessWithoutNullStreams {
  for (const name of ['disk', 'temp']) mkdirSync(join(setting.folder, name), { recursive: true })
  const node = [process.execPath, '--expose-gc', '--max-old-space-size=512', '--enable-source-maps']
  const [file = '', ...args] = withMark(setting.mark, [...wrapper, ...node, script, JSON.stringify(setting)])
  return spawn(file, role ? [...args, role] : args, {
    env: { PATH: process.env.PATH, TMPDIR: join(setting.folder, 'temp') },
  })
}
