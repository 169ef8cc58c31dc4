import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import { createOda } from '@oda/runtime'
import type { Match } from '@oda/services'
import { beside, inMs, type Table } from './figures.js'
import { median, timed, usableBackends } from './measure.js'
import { SOUGHT, writeSourceTree } from './source-tree.js'

const COMMANDS = 25
const PAUSE_MS = 300
const TURNS = 9

const searches = [
  { label: 'A literal', pattern: SOUGHT },
  { label: 'A pattern that holds one', pattern: `${SOUGHT}[0-9]+\\(` },
  { label: 'A literal in any case', pattern: `(?i)${SOUGHT.toLowerCase()}` },
  { label: 'One of two literals', pattern: `${SOUGHT}32|neverWritten` },
]

async function inFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'oda-bench-')))
  return work(folder).finally(() => rmSync(folder, { recursive: true, force: true }))
}

export function commandAfterPause(): Promise<Table> {
  return inFolder(async workspace => {
    const table = [['Backend', '`bash` of `true`', '`bash -c true`']]
    for (const backend of await usableBackends()) {
      const oda = await createOda({ backend, workspace, mode: 'workspace-write' })
      const chat = oda.chat()
      const [commands, floors]: [number[], number[]] = [[], []]
      for (let sample = 0; sample < COMMANDS; sample++) {
        await pause(PAUSE_MS)
        commands.push(
          await timed(async () =>
            assert.equal((await chat.call('bash', { command: 'true' })).text, '(no output)'),
          ),
        )
        await pause(PAUSE_MS)
        floors.push(
          await timed(() =>
            execFileSync('bash', ['-c', 'true'], { env: { PATH: process.env.PATH }, stdio: 'ignore' }),
          ),
        )
      }
      await oda.close()
      table.push([backend, beside(median(commands), median(floors)), inMs(median(floors))])
    }
    return table
  })
}

const ripgrep = (cwd: string, flags: string[]): string =>
  execFileSync('rg', ['--no-config', '--hidden', '--no-require-git', ...flags], {
    cwd,
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
    stdio: ['ignore', 'pipe', 'inherit'],
  })

export function fileSearch(): Promise<Table> {
  return inFolder(async folder => {
    const [workspace, secrets] = [join(folder, 'tree'), join(folder, 'secrets')]
    writeSourceTree(workspace, { files: 19_000, bytes: 469e6 })
    mkdirSync(secrets)
    const oda = await createOda({ workspace, hidden: [secrets] })
    const chat = oda.chat()

    async function row<Item>(
      label: string,
      tool: string,
      args: object,
      flags: string[],
      lineOf: (item: Item) => string,
    ): Promise<string[]> {
      const [ours, theirs]: [number[], number[]] = [[], []]
      let [found, expected] = [[] as Item[], '']
      for (let turn = 0; turn < TURNS; turn++) {
        theirs.push(await timed(() => (expected = ripgrep(workspace, flags))))
        ours.push(await timed(async () => (found = (await chat.call(tool, args)).value as Item[])))
      }
      assert.deepEqual(
        found.map(lineOf).sort(),
        expected
          .trimEnd()
          .split(/\r?\n/)
          .map(line => line.trimEnd())
          .sort(),
      )
      return [label, beside(median(ours), median(theirs)), inMs(median(theirs))]
    }

    const table = [['Work', 'Oda', 'ripgrep']]
    for (const { label, pattern } of searches) {
      const lineOf = ({ path, line, text }: Match): string => `${path}:${line}:${text}`.trimEnd()
      table.push(await row(label, 'search_files', { pattern }, ['-n', pattern], lineOf))
    }
    table.push(await row('Listing the files', 'list_files', {}, ['--files'], String))
    await oda.close()
    return table
  })
}
