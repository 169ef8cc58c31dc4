import { existsSync, readdirSync } from 'node:fs'
import { basename, join } from 'node:path'
import { expect, test } from 'vitest'
import { tempFolder } from '../../../test/temp-folder.js'
import { oda, onTerminal } from './support.js'

function user(config = {}) {
  const home = tempFolder({ 'oda/config.json': JSON.stringify(config) })
  const [cwd, state] = [tempFolder(), tempFolder()]
  const env = { XDG_CONFIG_HOME: home, XDG_STATE_HOME: state }
  const command = (...args) => oda(args, { cwd, env })
  const list = async (...args) => JSON.parse((await command('history', '--json', ...args)).stdout)
  return { cwd, env, state, command, list }
}

test('oda history lists, filters, shows and clears what several Odas wrote at once', async () => {
  const { cwd, state, command, list } = user({ policy: { write_file: 'ask' } })
  const other = tempFolder()
  const write =
    'await tools.write_file({ path: "a.txt", content: "one\\u001b[2J" })\nconsole.log("\\u001b]0;x\\u0007\\nQuestions")'
  await Promise.all([
    command('run', '-e', write, '--title', 'Write \u001b[31ma file', '--mode', 'workspace-write', '--yes'),
    command('run', '-e', 'throw new Error("Needle")', '--title', 'Fail', '--workspace', other),
    command('tools', 'search'),
  ])
  await command('run', '-e', 'return 3', '--title', 'Last')
  const all = await list()
  expect(all).toHaveLength(3)
  expect(all[0]).toMatchObject({ title: 'Last', outcome: 'done', workspace: cwd, label: 'oda run' })
  const titles = async (...args) => (await list(...args)).map(({ title }) => title.slice(0, 5).trim())
  expect(
    await Promise.all([
      titles('--tool', 'write_*'),
      titles('--outcome', 'failed'),
      titles('--workspace', other),
      titles('--text', 'needle'),
      titles('--since', new Date(all[0].startedAt).toISOString()),
      titles('--until', '1h'),
    ]),
  ).toEqual([['Write'], ['Fail'], ['Fail'], ['Fail'], ['Last'], []])

  const { id } = all.find(({ tools }) => tools.length > 0)
  const table = await command('history', '--tool', 'write_file')
  expect(table.stdout).toMatch(
    new RegExp(
      `^ID +STARTED.*\\n${id} +\\d{4}-\\d\\d-\\d\\d [\\d:]{8} +done .* 1 allowed +workspace-write +oda run +${basename(cwd)} +Write`,
    ),
  )
  const { stdout } = await command('history', 'show', id)
  expect(table.stdout + stdout).not.toContain('\u001b')
  for (const part of [
    '  1 | await tools.write_file(',
    'the call to write_file',
    'given in: --yes',
    'allowed by: the answer to its question',
    '  | \\u001b]0;x\\u0007\n  | Questions',
  ])
    expect(stdout).toContain(part)
  expect(JSON.parse((await command('history', 'show', id, '--json')).stdout)).toMatchObject({
    id,
    run: { program: write },
    calls: [{ name: 'write_file' }],
  })
  expect((await command('history', '--limit', '1')).stderr).toBe(
    'oda: these are the newest 1; --limit lists more.\n',
  )

  expect(await command('history', 'clear', '--until', '7d')).toMatchObject({
    status: 2,
    stderr:
      'error: oda history clear removes the whole record, so it takes no --until. Nothing was removed\n',
  })
  const folder = join(state, 'oda/history')
  expect((await command('history', 'clear')).stdout).toBe(`Cleared the history in ${folder}.\n`)
  expect(readdirSync(folder)).toEqual([])
  expect((await command('history')).stdout).toBe(`Nothing is on record in ${folder}.\n`)
})

test('an answer on the terminal is on record as given there', async () => {
  const { cwd, env, command, list } = user({ policy: { list_files: 'ask' } })
  const terminal = onTerminal(['run', '-e', 'await tools.list_files({ glob: "*" })'], { cwd, env })
  await terminal.shows('[N]o')
  terminal.type('n\n')
  await terminal.ended
  const [{ id }] = await list()
  expect((await command('history', 'show', id)).stdout).toMatch(
    /answer: declined at .*\n +given in: terminal\n/,
  )
  const clearing = onTerminal(['history', 'clear'], { cwd, env })
  await clearing.shows('Remove the record and the observed result types of every workspace')
  clearing.type('n\n')
  expect((await clearing.ended).status).toBe(1)
  expect(await list('--text', 'terminal')).toHaveLength(1)
})

test('mistakes in the command name their cause', async () => {
  const { command } = user()
  const [unknown, time] = await Promise.all([
    command('history', 'show', 'run-1'),
    command('history', '--since', '2027-02-30'),
  ])
  expect(unknown).toMatchObject({
    status: 2,
    stderr:
      'error: nothing with the id "run-1" is on record. It may have been removed for its age or for room; oda history lists the ids\n',
  })
  expect(time).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Write a time as 30m, 2h, 7d, today'),
  })
})

test('"history": false keeps nothing, and the state folder is hidden all the same', async () => {
  const { state, command } = user({ history: false })
  const { stdout } = await command(
    'run',
    '-e',
    `return await tools.list_files({ glob: '*', path: ${JSON.stringify(join(state, 'oda'))} })`,
  )
  expect(stdout).toContain('Error: code run failed')
  expect(existsSync(join(state, 'oda/history'))).toBe(false)
  expect((await command('history')).stderr).toContain(
    'has "history": false, so work that is done under that config is not on record',
  )
})

test('a wrong bound in the config is refused with its place', async () => {
  const { stderr, status } = await user({ history: { days: -1 } }).command('run', '-e', 'return 1')
  expect(status).toBe(2)
  expect(stderr).toMatch(/config\.json:1:\d+.*history/)
})
