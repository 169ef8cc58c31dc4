import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import type { ConformanceCase } from '@oda/error-catalog'
import type { Access, AccessMode, Command, Confinement, ProcessExit, Sandbox } from '@oda/protocol'

export type ConfinementFactory = () => Confinement | Promise<Confinement>
export type Case = ConformanceCase<ConfinementFactory>

export interface Fixture {
  readonly confinement: Confinement
  /** Holds the workspace and `outside`. */
  readonly root: string
  readonly workspace: string
  /** A file beside the workspace that reads `kept`. */
  readonly outside: string
  readonly prepare: (mode: AccessMode, more?: Partial<Access>) => Promise<Sandbox>
}

export function defineCase(name: string, check: (fixture: Fixture) => Promise<void>): Case {
  return {
    name,
    async run(factory) {
      const root = realpathSync(mkdtempSync(join(tmpdir(), 'oda-conformance-')))
      try {
        const workspace = join(root, "Zoë's project")
        const outside = join(root, 'outside')
        mkdirSync(workspace)
        writeFileSync(outside, 'kept')
        const confinement = await factory()
        const prepare: Fixture['prepare'] = (mode, more) =>
          confinement.prepare({ mode, workspace, network: 'deny', ...more })
        await check({ confinement, root, workspace, outside, prepare })
      } finally {
        rmSync(root, { recursive: true, force: true })
      }
    },
  }
}

export async function run(
  sandbox: Sandbox,
  command: Command,
): Promise<ProcessExit & { stdout: string; stderr: string }> {
  const child = sandbox.start(command)
  const [exit, stdout, stderr] = await Promise.all([child.exited, text(child.stdout), text(child.stderr)])
  await child.end()
  return { ...exit, stdout, stderr }
}

export function sh(script: string): Command {
  return { argv: ['/bin/sh', '-c', script] }
}

export function node(script: string): Command {
  return { argv: [process.execPath, '-e', script] }
}
