import { existsSync } from 'node:fs'
import type { Config } from '@oda/config'
import { messageOf } from '@oda/error-catalog'
import type { Oda } from '@oda/runtime'
import type { Command } from 'commander'
import type { Finding } from '../doctor/finding.js'
import { checkSandbox } from '../doctor/sandbox.js'
import { EXIT_FAILED, EXIT_OK, type Finish } from '../exit.js'
import type { SharedFlags } from '../flags.js'
import { type Session, withSession } from '../session.js'
import { printResult } from '../terminal/output.js'
import type { SourceStatus } from '../tool-sources.js'

interface DoctorFlags extends SharedFlags {
  readonly thorough?: boolean
}

const EXAMPLES = `
Examples:
  oda doctor                       check this computer
  oda doctor --backend landlock    check what one backend would hold
  oda doctor --thorough            also put the sandbox through its conformance cases`

export function addDoctorCommand(program: Command, finish: Finish): void {
  const command = program
    .command('doctor')
    .description(
      'check that programs can run confined, what the sandbox cannot hold, and that servers and APIs load',
    )
    .option('--thorough', "also run the sandbox's conformance cases on this computer")
    .addHelpText('after', EXAMPLES)
  command.action(async () => finish(await runDoctor(command.optsWithGlobals<DoctorFlags>())))
}

/** Prints the findings, and resolves to the exit status. */
export async function runDoctor(flags: DoctorFlags): Promise<number> {
  const warnings: string[] = []
  const findings = await withSession(flags, session => examine(session, warnings, flags), {
    warn: warning => warnings.push(warning),
  })
  printResult(
    findings
      .map(({ status, text }) => `${status.padEnd(4)}  ${text.replaceAll('\n', '\n      ')}`)
      .join('\n'),
  )
  return findings.some(finding => finding.status === 'fail') ? EXIT_FAILED : EXIT_OK
}

/** `warnings` grows while the session is open. */
async function examine(
  session: Session,
  warnings: readonly string[],
  flags: DoctorFlags,
): Promise<Finding[]> {
  const { oda, config, sources } = session
  // `oda setup` hides these whether or not the person has them yet.
  const usual = (await import('../setup/usual-secrets.js')).usualSecrets(process.env)
  const sandbox = await checkSandbox(oda, config, usual)
  if (flags.thorough && sandbox.every(({ status }) => status !== 'fail')) {
    const { checkConformance } = await import('../doctor/conformance.js')
    sandbox.push(...(await checkConformance(oda, flags.backend ?? config.backend)))
  }
  const checks = [...sandbox, await checkRun(oda), ...(await checkPackages(session))]
  const statuses = await sources.settled()
  return [
    { status: 'ok', text: `Node ${process.versions.node} on ${process.platform} ${process.arch}` },
    { status: 'ok', text: `workspace: ${oda.workspace}` },
    ...configFindings(config, warnings, usual),
    ...checks,
    ...statuses.flatMap(sourceFindings),
  ]
}

function configFindings(config: Config, warnings: readonly string[], usual: readonly string[]): Finding[] {
  const { path = 'none', hidden, readOnly = [], writable = [], secrets } = config
  // A server or API that is lost has a finding of its own.
  const lost = [...(config.unavailableServers ?? []), ...(config.unavailableApis ?? [])]
  const others = warnings.filter(text => !lost.some(({ problem }) => text.includes(secrets.redact(problem))))
  const missing = Object.entries({ hidden, readOnly }).flatMap(([key, paths]) =>
    paths
      .filter(guarded => !existsSync(guarded) && !usual.includes(guarded))
      .map(guarded => `${key}: ${guarded} does not exist`),
  )
  return [
    { status: warnings.length > 0 ? 'note' : 'ok', text: `config: ${path}` },
    ...[...others.map(text => `warning: ${text}`), ...missing].map(
      (text): Finding => ({ status: 'note', text }),
    ),
    ...writable.filter(existsSync).map((folder): Finding => ({ status: 'ok', text: `writable: ${folder}` })),
  ]
}

/** Starts the packages as every other command would, and then checks the policy against all the tools. */
async function checkPackages({ openChat, checkPolicy, packages }: Session): Promise<Finding[]> {
  try {
    const chat = await openChat({ toolMode: 'direct' })
    await checkPolicy()
    return [
      ...chat.controls.packages.list().map(
        ({ name, state }): Finding => ({
          status: state === 'running' ? 'ok' : 'note',
          text: `package ${name}: ${state}`,
        }),
      ),
      ...packages.sources.flatMap(({ problem }): Finding[] =>
        problem ? [{ status: 'fail', text: problem }] : [],
      ),
    ]
  } catch (error) {
    return [{ status: 'fail', text: messageOf(error) }]
  }
}

async function checkRun(oda: Oda): Promise<Finding> {
  const chat = oda.chat()
  const result = await chat.call('run_code', { code: 'return 6 * 7', timeoutMs: 30_000 })
  return result.isError
    ? { status: 'fail', text: `a test program did not run: ${result.text}` }
    : { status: 'ok', text: `a test program ran in ${chat.mode}` }
}

function sourceFindings({ kind, name, tools, problem, baseUrl, warnings = [] }: SourceStatus): Finding[] {
  if (problem !== undefined) return [{ status: 'fail', text: `${kind} ${name}: ${problem}` }]
  const place = baseUrl === undefined ? '' : `, at ${baseUrl}`
  return [
    { status: 'ok', text: `${kind} ${name}: ${tools} ${tools === 1 ? 'tool' : 'tools'}${place}` },
    ...warnings.map((warning): Finding => ({ status: 'note', text: `${kind} ${name}: ${warning}` })),
  ]
}
