// Sets up one client and takes it through every scenario. main.ts starts this inside the session's namespaces.
import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { openSync, readFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { clipMiddle } from '@oda/util/internal'
import { writeFolder } from '../install/folders.js'
import { run } from '../install/run.js'
import { root } from '../root.js'
import { COMMENT } from './client.js'
import { clients } from './clients.js'
import { assertIsolated, HOME } from './isolation.js'
import { ModelServer } from './model-server.js'
import type { Outcome } from './outcome.js'
import { CHART, type Stage, scenarios } from './scenarios.js'

const SHOWN_CHARACTERS = 1500

assertIsolated()
const [title, installed = ''] = process.argv.slice(2)
const client = clients.find(client => client.title === title) ?? assert.fail(`No client is called ${title}.`)

const modules = join(installed, 'node_modules')
const env = { HOME, PATH: `${dirname(process.execPath)}:/usr/bin:/bin` }
const project = writeFolder(join(HOME, 'project'))
const entries = join(writeFolder(join(HOME, 'books'), { entries: '' }), 'entries')
const ledgerServer = join(root, 'tools/clients/ledger-server.ts')
const configPath = join(HOME, client.configPath)
const logPath = join(HOME, 'client.log')

const model = new ModelServer(client.modelPath, writeFolder(join(HOME, 'requests')))
const launch = client.launch({
  modules,
  project,
  modelAddress: await model.listen(),
  ledger: [process.execPath, ledgerServer, entries, CHART],
})

/** What the model has got in the present scenario. */
let got: string[] = []
let first: unknown

function noted(text = ''): string {
  got.push(text)
  return text
}

const clipped = (text: string): string =>
  clipMiddle(text, SHOWN_CHARACTERS, count => `\n(${count} characters are not shown here)\n`)

const stage: Stage = {
  async runCode(code, moreArgs) {
    const args = { code, description: 'Run one scenario of the check', ...moreArgs }
    const received = client.received(await model.answer(id => client.callRunCode(id, args)))
    noted(received.text)
    return received
  },
  instructions: () => noted(client.instructions(first)),
  description: async () => noted(await client.description(first, model)),
  type: line => run(project, '/bin/sh', ['-c', line], env),
  entries: () => readFileSync(entries, 'utf8'),
}

async function setUp(): Promise<void> {
  writeFolder(dirname(configPath), { [basename(configPath)]: launch.config, ...launch.files })
  await run(
    project,
    process.execPath,
    [join(root, 'packages/cli/bin/oda.js'), 'setup', client.name, '--yes'],
    env,
  )
  const config = readFileSync(configPath, 'utf8')
  assert.ok(config.includes(COMMENT), `The config has lost its comment:\n${config}`)
  assert.ok(!config.includes(ledgerServer), `The server is still in the client's config:\n${config}`)
}

async function startClient(): Promise<void> {
  const [command, ...args] = launch.argv
  const log = openSync(logPath, 'w')
  spawn(command, args, { cwd: project, env: { ...env, ...launch.env }, stdio: ['ignore', log, log] }).on(
    'exit',
    (code, signal) => {
      const printed = clipped(readFileSync(logPath, 'utf8'))
      model.fail(new Error(`The client ended with ${signal ?? code}. It printed:\n${printed}`))
    },
  )
  first = await model.nextRequest()
}

/** Reports how `body` went, and resolves to whether it passed. */
async function check(scenario: string, body: () => unknown): Promise<boolean> {
  const outcome: Outcome = { scenario }
  got = []
  try {
    await body()
  } catch (error) {
    const shown = got.map(text => `The model got:\n${clipped(text).replace(/^/gm, '| ')}`)
    outcome.problem = [error instanceof Error ? error.message : String(error), ...shown].join('\n')
  }
  await new Promise(written => process.stdout.write(`${JSON.stringify(outcome)}\n`, written))
  return outcome.problem === undefined
}

if (await check('oda setup moves the server and keeps the comment', setUp)) await check('starts', startClient)
for (const [name, scenario] of Object.entries(scenarios))
  await check(name, () => (model.canAnswer ? scenario(stage) : assert.fail('Not run: no client is waiting.')))
// The namespace ends with this process, and with it the client and all that it started.
process.exit()
