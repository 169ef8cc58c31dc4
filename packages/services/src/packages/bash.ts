import { resolve } from 'node:path'
import type { Catalog } from '@oda/error-catalog'
import type { Access, AccessMode, Scope, ServiceProvider } from '@oda/protocol'
import * as z from 'zod'
import {
  assertCommand,
  DEFAULT_TIMEOUT_MS,
  shellKeeping,
  tellOfOddVariables,
  timeLimit,
} from '../shell/create-shell.js'
import type { Shell, ShellRequest } from '../shell/shell.js'
import {
  checked,
  dataSchema,
  OUTPUT_BYTES,
  optional,
  outputBytesSchema,
  signalSchema,
  textMapSchema,
  wordSchema,
} from './arguments.js'
import { inBackground } from './background-command.js'
import { bashDocs } from './docs.js'
import { keepingLeftovers } from './leftovers.js'
import { narrowedMode, type Policy, policyOf, policySchema, tellOfUnheldPolicy } from './policy.js'
import type { Sandboxes } from './sandboxes.js'
import { PackageWarnings } from './warnings.js'
import { Work } from './work.js'

const requestSchema = z.object({
  command: z.string(),
  workdir: optional(wordSchema),
  timeoutMs: optional(
    z.custom<number>(value => typeof value === 'number', 'expected a number of milliseconds'),
  ),
  stdoutMaxBytes: optional(outputBytesSchema),
  stdin: optional(dataSchema),
  env: textMapSchema,
  signal: signalSchema,
  sandboxPolicy: policySchema,
})

/** A request with its defaults filled in. A half can make or change one, so it is checked again wherever it is used. */
interface Spec extends Pick<ShellRequest, 'command' | 'stdin' | 'env' | 'signal'> {
  readonly workdir: string
  readonly timeoutMs: number
  readonly stdoutMaxBytes: number
  readonly sandboxPolicy: Policy
}

export function bashService(access: Access, sandboxes: Sandboxes, catalog: Catalog): ServiceProvider {
  function specOf(method: string, given: unknown, warnings: PackageWarnings): Spec {
    const request = checked(
      catalog,
      method,
      requestSchema,
      typeof given === 'string' ? { command: given } : given,
    )
    const { command, stdin, env, signal } = request
    assertCommand(command, catalog)
    warnings.ofUnknownOptions(method, requestSchema, given)
    tellOfUnheldPolicy(method, access, request.sandboxPolicy, warnings.tell)
    return {
      command,
      workdir: resolve(access.workspace, request.workdir ?? '.'),
      timeoutMs: timeLimit(request.timeoutMs, catalog, warnings.tell),
      stdoutMaxBytes: request.stdoutMaxBytes ?? OUTPUT_BYTES,
      ...(stdin !== undefined && { stdin }),
      ...(env && { env }),
      ...(signal && { signal }),
      sandboxPolicy: policyOf(access, request.sandboxPolicy),
    }
  }

  function open(scope: Scope): object {
    const work = new Work(scope, catalog, 'bash')
    const warnings = new PackageWarnings(scope, catalog)
    const keep = keepingLeftovers({ work, scope, catalog, tell: warnings.tell })
    const shells = new Map<AccessMode, Shell>()

    function shellFor(mode: AccessMode): Shell {
      const shell =
        shells.get(mode) ??
        shellKeeping(keep, { access: { ...access, mode }, confinement: sandboxes.confinement, catalog })
      shells.set(mode, shell)
      return shell
    }

    return {
      resolve: (request: unknown) => specOf('bash.resolve', request, warnings),
      async run(request: unknown) {
        const spec = specOf('bash.run', request, warnings)
        const shell = shellFor(narrowedMode(access, spec.sandboxPolicy))
        const result = await work.run('bash.run', spec.signal, signal =>
          shell.run({ ...spec, cwd: spec.workdir, maxBytes: OUTPUT_BYTES, signal, notice: warnings.notice }),
        )
        if (result.cleanupError !== undefined) scope.log('warn', result.cleanupError)
        return result
      },
      start(request: unknown) {
        const spec = specOf('bash.start', request, warnings)
        work.assertRunning('bash.start')
        // A spec from `resolve` always has the default, which nobody asked for.
        if (spec.timeoutMs !== DEFAULT_TIMEOUT_MS) warnings.tell('SERVICE_TIMEOUT_IGNORED', {})
        tellOfOddVariables(spec.env, warnings.tell)
        return inBackground(
          sandboxes.get(narrowedMode(access, spec.sandboxPolicy)),
          { ...spec, cwd: spec.workdir, maxBytes: OUTPUT_BYTES },
          { work, scope, catalog, tell: warnings.tell, keep },
        )
      },
    }
  }

  return {
    description: "Run shell commands under the chat's access mode, to their end or in the background.",
    docs: bashDocs,
    ready: sandboxes.ready,
    open,
  }
}
