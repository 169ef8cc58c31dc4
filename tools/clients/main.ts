import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { installCached } from '../install/cached.js'
import { writeFolder } from '../install/folders.js'
import { root } from '../root.js'
import type { Client } from './client.js'
import { CLIENT_PACKAGES, clients } from './clients.js'
import { runIsolated } from './isolation.js'
import { type Outcome, outcomeSchema } from './outcome.js'

// `pnpm check:clients` runs every client, and `pnpm check:clients codex gemini` those two.
const { positionals } = parseArgs({ allowPositionals: true })
const names = new Set<string>(clients.map(({ name }) => name))
const unknown = positionals.find(name => !names.has(name))
if (unknown !== undefined) throw new Error(`${unknown} is not one of the clients: ${[...names].join(', ')}`)
const chosen = clients.filter(({ name }) => positionals.length === 0 || positionals.includes(name))

const trial = await runIsolated(['/bin/true'])
if (trial.problem !== undefined) {
  const needs = 'It needs Linux, bubblewrap, and root or unprivileged user namespaces.'
  throw new Error(`No client was run: the check could not make a private network. ${needs}\n${trial.problem}`)
}
const { folder: installed, node } = installCached('clients', CLIENT_PACKAGES)
const scratch = mkdtempSync(join(tmpdir(), 'oda-clients-'))

async function runSession({ title }: Client): Promise<Outcome[]> {
  const home = writeFolder(join(scratch, title))
  const command = [node, '--import', 'tsx', join(root, 'tools/clients/session.ts'), title, installed]
  const { stdout, problem } = await runIsolated(command, home)
  const outcomes = stdout
    .split('\n')
    .slice(0, -1)
    .map(line => outcomeSchema.parse(JSON.parse(line)))
  return problem === undefined ? outcomes : [...outcomes, { scenario: 'the session ends', problem }]
}

let [passed, failed] = [0, 0]
for (const [client, outcomes] of chosen.map(client => [client, runSession(client)] as const)) {
  for (const { scenario, problem } of await outcomes) {
    console.log(`${problem === undefined ? 'ok  ' : 'FAIL'}  ${client.title}: ${scenario}`)
    if (problem === undefined) passed++
    else {
      failed++
      console.log(problem.replace(/^/gm, '        '))
    }
  }
}
if (failed === 0) rmSync(scratch, { recursive: true, force: true })
else {
  process.exitCode = 1
  console.log(`Each client's home folder, with its log and the model's requests, is in ${scratch}`)
}
console.log(`${passed} passed, ${failed} failed`)
