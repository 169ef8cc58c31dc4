import { existsSync } from 'node:fs'
import { isRefusal, nearestName } from '@oda/error-catalog'
import { runDoctor } from '../commands/doctor.js'
import { EXIT_FAILED, EXIT_OK } from '../exit.js'
import type { SharedFlags } from '../flags.js'
import { printResult } from '../terminal/output.js'
import { confirm } from './confirm.js'
import type { Client } from './client.js'
import { CLIENTS } from './clients.js'
import { setupCommand } from './notes.js'
import { planSetup } from './plan-setup.js'
import { planUndo } from './plan-undo.js'
import { message, refusal } from './refuse.js'
import { describe, type Plan, type Section } from './report.js'

export interface SetupFlags extends SharedFlags {
  readonly dryRun?: boolean
  readonly undo?: boolean
}

const NAMES = CLIENTS.map(({ name }) => name)

/** Runs `oda setup`, and resolves to its exit status. */
export async function runSetup(names: readonly string[], flags: SetupFlags): Promise<number> {
  const planFor = (clients: readonly Client[]): Plan =>
    flags.undo ? planUndo(clients, process.env) : planSetup(clients, flags, process.env)
  const makePlan = (): Plan =>
    names.length > 0
      ? planFor([...new Set(names)].map(clientNamed))
      : planWherePossible(flags.undo ? CLIENTS : clientsInUse(), planFor)
  let plan = makePlan()
  let shown: string | undefined
  // A client may rewrite its file while the person reads, so the plan is made again. If it then differs, they are asked again.
  while (describe(plan) !== shown) {
    shown = describe(plan)
    if (shown) printResult(`${shown}\n\n`)
    if (plan.changing.length === 0 || flags.dryRun || flags.yes) break
    if (!(await confirm('Make these changes?'))) {
      printResult('Nothing was changed.')
      return EXIT_FAILED
    }
    plan = makePlan()
  }

  if (plan.changing.length === 0)
    printResult(flags.undo ? 'There is no setup to undo.' : 'There is nothing to change.')
  else if (flags.dryRun) printResult('This was a dry run, so nothing was changed.')
  else plan.apply()
  if (flags.dryRun) return EXIT_OK

  let hasDoctorFailed = false
  for (const config of plan.configs) {
    printResult('oda doctor')
    if ((await runDoctor({ ...flags, config, yes: false })) !== EXIT_OK) hasDoctorFailed = true
  }
  const status = plan.isPartial || hasDoctorFailed ? EXIT_FAILED : EXIT_OK
  if (plan.changing.length === 0) return status
  const done = flags.undo ? 'The setup is undone' : '\nOda is set up'
  const but = status === EXIT_OK ? '' : ', but see what failed above'
  printResult(`${done}${but}. Restart ${new Intl.ListFormat('en-GB').format(plan.changing)}.`)
  if (hasDoctorFailed) printResult(message('SETUP_DOCTOR_FAILED', { undo: setupCommand('--undo', ...names) }))
  return status
}

/** Leaves out each client whose files are broken or read-only, with the reason. Throws it if no other client is left. */
function planWherePossible(clients: readonly Client[], planFor: (clients: readonly Client[]) => Plan): Plan {
  const failures = clients.flatMap(client => {
    try {
      planFor([client])
      return []
    } catch (error) {
      if (!isRefusal(error)) throw error
      return { client, error }
    }
  })
  const plan = planFor(clients.filter(one => !failures.some(({ client }) => client === one)))
  const [first] = failures
  if (!first) return plan
  if (plan.sections.length === 0) throw first.error
  const skipped = failures.map(
    ({ client, error }): Section => ({ heading: client.title, lines: [['skip', error.message]] }),
  )
  return { ...plan, sections: [...skipped, ...plan.sections], isPartial: true }
}

function clientNamed(name: string): Client {
  const client = CLIENTS.find(one => one.name === name.toLowerCase())
  if (client) return client
  throw refusal('SETUP_CLIENT_UNKNOWN', { name, nearest: nearestName(name, NAMES), clients: NAMES })
}

function clientsInUse(): Client[] {
  const found = CLIENTS.filter(client => client.traces(process.env).some(path => existsSync(path)))
  if (found.length === 0) throw refusal('SETUP_NO_CLIENT', { clients: NAMES })
  return found
}
