import { resolve } from 'node:path'
import { type Catalog, Refusal } from '@oda/error-catalog'
import type { Access, ServiceProvider } from '@oda/protocol'
import * as z from 'zod'
import {
  checked,
  dataSchema,
  optional,
  outputBytesSchema,
  signalSchema,
  textMapSchema,
  wordSchema,
} from './arguments.js'
import { subprocessDocs } from './docs.js'
import { findExecutable } from './executable.js'
import { narrowedMode, policySchema } from './policy.js'
import type { Sandboxes } from './sandboxes.js'
import { spawn } from './spawn.js'
import { Work } from './work.js'

const outputSchema = optional(
  z.union(
    [z.enum(['pipe', 'inherit', 'ignore']), z.object({ maxBytes: outputBytesSchema })],
    "expected 'pipe', 'inherit', 'ignore' or { maxBytes }",
  ),
)

const spawnSchema = z.object({
  argv: z.tuple([wordSchema.min(1)], wordSchema, 'expected an array of the program and its arguments'),
  cwd: optional(wordSchema),
  stdio: optional(
    z.object({
      stdin: optional(
        z.union(
          [z.enum(['ignore', 'pipe']), z.object({ data: dataSchema })],
          "expected 'ignore', 'pipe' or { data }",
        ),
      ),
      stdout: outputSchema,
      stderr: outputSchema,
    }),
  ),
  graceMs: optional(
    z
      .number()
      .min(0)
      .max(2 ** 31 - 1),
  ),
  signal: signalSchema,
  env: textMapSchema,
  sandboxPolicy: policySchema,
})

export type SpawnSpec = z.output<typeof spawnSchema> & { readonly cwd: string }

const lookupSchema = z.object({ command: wordSchema.min(1), env: textMapSchema })

export function subprocessService(access: Access, sandboxes: Sandboxes, catalog: Catalog): ServiceProvider {
  return {
    description:
      "Start programs without a shell, under the chat's access mode, with streams or collected output.",
    docs: subprocessDocs,
    ready: sandboxes.ready,
    open(scope) {
      const work = new Work(scope, catalog, 'subprocess')
      return {
        async resolveExecutable(command: unknown, env?: unknown) {
          const args = checked(catalog, 'subprocess.resolveExecutable', lookupSchema, { command, env })
          const path = findExecutable(args.command, access.workspace, args.env?.PATH)
          if (path === undefined)
            throw new Refusal(catalog, 'SUBPROCESS_NOT_FOUND', { command: args.command })
          return path
        },
        spawn(given: unknown) {
          const spec = checked(catalog, 'subprocess.spawn', spawnSchema, given)
          work.assertRunning('subprocess.spawn')
          const sandbox = sandboxes.get(narrowedMode(access, spec.sandboxPolicy))
          return spawn(
            sandbox,
            { ...spec, cwd: resolve(access.workspace, spec.cwd ?? '.') },
            { work, scope, catalog },
          )
        },
      }
    },
  }
}
