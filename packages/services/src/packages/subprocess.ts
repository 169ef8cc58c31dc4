import { resolve } from 'node:path'
import { type Catalog, Refusal } from '@oda/error-catalog'
import type { Access, ServiceProvider } from '@oda/protocol'
import { tellOfOddVariables } from '../shell/create-shell.js'
import { checked } from './arguments.js'
import { subprocessDocs } from './docs.js'
import { findExecutable } from './executable.js'
import { keepingLeftovers } from './leftovers.js'
import { narrowedMode, tellOfUnheldPolicy } from './policy.js'
import type { Sandboxes } from './sandboxes.js'
import { spawn } from './spawn.js'
import { lookupSchema, spawnSchema, stdioSchema } from './subprocess-arguments.js'
import { PackageWarnings } from './warnings.js'
import { Work } from './work.js'

export function subprocessService(access: Access, sandboxes: Sandboxes, catalog: Catalog): ServiceProvider {
  return {
    description:
      "Start programs without a shell, under the chat's access mode, with streams or collected output.",
    docs: subprocessDocs,
    ready: sandboxes.ready,
    open(scope) {
      const work = new Work(scope, catalog, 'subprocess')
      const warnings = new PackageWarnings(scope, catalog)
      const keep = keepingLeftovers({ work, scope, catalog, tell: warnings.tell })
      return {
        async resolveExecutable(command: unknown, env?: unknown) {
          const args = checked(catalog, 'subprocess.resolveExecutable', lookupSchema, { command, env })
          const path = findExecutable(access, args.command, access.workspace, args.env?.PATH)
          if (path === undefined)
            throw new Refusal(catalog, 'SUBPROCESS_NOT_FOUND', { command: args.command })
          return path
        },
        spawn(given: unknown) {
          const spec = checked(catalog, 'subprocess.spawn', spawnSchema, given)
          work.assertRunning('subprocess.spawn')
          warnings.ofUnknownOptions('subprocess.spawn', spawnSchema, given)
          warnings.ofUnknownOptions(
            'subprocess.spawn stdio',
            stdioSchema,
            (given as { stdio?: unknown }).stdio,
          )
          tellOfUnheldPolicy('subprocess.spawn', access, spec.sandboxPolicy, warnings.tell)
          tellOfOddVariables(spec.env, warnings.tell)
          const mode = narrowedMode(access, spec.sandboxPolicy)
          return spawn(
            sandboxes.get(mode),
            { ...spec, cwd: resolve(access.workspace, spec.cwd ?? '.') },
            { access: { ...access, mode }, work, scope, catalog, tell: warnings.tell, keep },
          )
        },
      }
    },
  }
}
