import assert from 'node:assert/strict'
import type { Chat } from '@oda/runtime'
import { beside, inMs, type Table } from './figures.js'
import { chatWith } from './many-tools.js'
import { bareNode, median, timed } from './measure.js'

const SAMPLES = 40
/** Of ten servers. */
const PER_SERVER = 200
const TARGET_MS = 50

/** Five calls, with a mistake of each kind. Each sample's text differs, as each program's does. */
const program = (sample: number): string => `const paths = await tools.list_files({ glob: '*.md' })
const texts = await Promise.all(paths.map(path => tools.read_file({ path })))
const sizes: Record<string, number> = {}
for (const [index, text] of texts.entries()) sizes[paths[index]] = text.content.length + ${sample}
const issue = await tools.github.get_issue({ id: '7', state: 'opened' })
const sent = tools.slack.create_message({ id: 'general', labels: Object.keys(sizes) })
await tools.jira.craete_comment({ id: sent.id })
return { issue, sizes }`

function check(chat: Chat, sample: number): Promise<number> {
  return timed(async () => {
    const kinds = (await chat.controls.check?.(program(sample)))?.findings.map(({ kind }) => kind)
    assert.deepEqual(kinds, ['result', 'argument', 'tool', 'await'])
  })
}

/** From asking for a check to having its findings, in the host. */
export async function typeCheck(): Promise<Table> {
  const many = await chatWith(PER_SERVER)
  const first = await check(many.chat, 0)
  const times: number[] = []
  const floors: number[] = []
  for (let sample = 1; sample <= SAMPLES; sample++) {
    times.push(await check(many.chat, sample))
    floors.push(await timed(bareNode))
  }
  await many.oda.close()
  const warm = median(times)
  assert.ok(warm < TARGET_MS, `a warm check took ${inMs(warm)}, and must take under ${TARGET_MS} ms`)
  return [
    ['A type check with 2,000 tools', 'Time', 'Compared with'],
    ['Warm', beside(warm, median(floors)), '`node -e 0`'],
    ['The first, which loads the compiler, timed once', inMs(first), ''],
  ]
}
