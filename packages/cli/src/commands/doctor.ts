import type { ServerStatus } from '@oda/mcp'
import type { Oda } from '@oda/runtime'
import type { Command } from 'commander'
import { EXIT_FAILED, EXIT_OK, type Finish } from '../exit.js'
import type { SharedFlags } from '../flags.js'
import { type Session, withSession } from '../session.js'
import { printResult } from '../terminal/output.js'

interface Finding {
  readonly status: 'ok' | 'note' | 'fail'
  readonly text: string
}

const EXAMPLES = `
Examples:
  oda doctor                       check this computer
  oda doctor --backend landlock    check what one backend would hold`

export function addDoctorCommand(program: Command, finish: Finish): void {
  const command = program
    .command('doctor')
    .description(
      'check that programs can run confined, what the sandbox cannot hold, and that servers connect',
    )
    .addHelpText('after', EXAMPLES)
  command.action(async () => {
    const findings = await withSession(command.optsWithGlobals<SharedFlags>(), examine)
    printResult(
      findings
        .map(({ status, text }) => `${status.padEnd(4)}  ${text.replaceAll('\n', '\n      ')}`)
        .join('\n'),
    )
    finish(findings.some(finding => finding.status === 'fail') ? EXIT_FAILED : EXIT_OK)
  })
}

async function examine({ oda, config, servers }: Session): Promise<Finding[]> {
  return [
    { status: 'ok', text: `Node ${process.versions.node} on ${process.platform} ${process.arch}` },
    { status: 'ok', text: `workspace: ${oda.workspace}` },
    { status: 'ok', text: `config: ${config.path ?? 'none'}` },
    ...(await checkSandbox(oda)),
    await checkRun(oda),
    ...((await servers?.settled()) ?? []).map(serverFinding),
  ]
}

async function checkSandbox(oda: Oda): Promise<Finding[]> {
  const reports = [
    await oda.inspectSandbox('read-only'),
    await oda.inspectSandbox('workspace-write'),
  ] as const
  const findings = reports[0].backends.map(
    ({ backend, usable, detail }): Finding => ({
      status: usable ? 'ok' : 'note',
      text: `${backend}: ${detail}`,
    }),
  )
  for (const { mode, chosen } of reports) {
    if ('problem' in chosen) return [...findings, { status: 'fail', text: chosen.problem }]
    const text = [`${mode}: ${chosen.backend}, ${chosen.enforcement} enforcement`, ...chosen.gaps].join('\n')
    findings.push({ status: chosen.gaps.length > 0 ? 'note' : 'ok', text })
  }
  return findings
}

async function checkRun(oda: Oda): Promise<Finding> {
  const chat = oda.chat()
  const result = await chat.call('run_code', { code: 'return 6 * 7', timeoutMs: 30_000 })
  return result.isError
    ? { status: 'fail', text: `a test program did not run: ${result.text}` }
    : { status: 'ok', text: `a test program ran in ${chat.mode}` }
}

function serverFinding({ name, tools, problem }: ServerStatus): Finding {
  return problem === undefined
    ? { status: 'ok', text: `server ${name}: ${tools} ${tools === 1 ? 'tool' : 'tools'}` }
    : { status: 'fail', text: `server ${name}: ${problem}` }
}
