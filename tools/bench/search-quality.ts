import assert from 'node:assert/strict'
import { readdirSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { parseArgs } from 'node:util'
import { connectServers } from '@oda/mcp'
import { type Chat, createOda, type Oda } from '@oda/runtime'
import * as z from 'zod'
import { root } from '../root.js'
import { QUERIES } from './search-queries.js'

// Measures how often `tool_search` ranks the right tool first, and in the first five. See docs/search.md.

const USAGE = `Usage: tsx tools/bench/search-quality.ts FOLDER [--tuning]
FOLDER holds each server's tools/list result as SERVER.json. --tuning leaves out the held-out half, and lists the misses.`
const REFERENCE_SERVERS = { filesystem: [join(root, 'docs')], memory: [], everything: ['stdio'] }

const toolList = z.array(
  z.object({
    name: z.string(),
    description: z.string().default(''),
    inputSchema: z.record(z.string(), z.json()),
    annotations: z.object({ title: z.string().optional() }).optional(),
  }),
)
const listFile = z.union([toolList, z.object({ tools: toolList }).transform(({ tools }) => tools)])

function addLists(oda: Oda, folder: string): void {
  for (const file of readdirSync(folder).filter(name => name.endsWith('.json'))) {
    const tools = listFile.parse(JSON.parse(readFileSync(join(folder, file), 'utf8')))
    oda.addTools(
      tools.map(tool => ({ ...tool, execute: () => null })),
      { namespace: basename(file, '.json') },
    )
  }
}

async function namesFound(chat: Chat, query: string): Promise<string[]> {
  const { isError, text, value } = await chat.call('tool_search', { query })
  assert.ok(!isError, text)
  return z
    .array(z.object({ name: z.string() }))
    .parse(value)
    .map(({ name }) => name)
}

async function measure(
  chat: Chat,
  half: string,
  queries: typeof QUERIES,
  listMisses: boolean,
): Promise<void> {
  let [first, firstFive, matches] = [0, 0, 0]
  for (const [query, ...right] of queries) {
    const found = await namesFound(chat, query)
    const place = found.findIndex(name => right.includes(name)) + 1
    if (place === 1) first++
    else if (listMisses) console.log(`${place || '-'}\t${query}: ${found.slice(0, 3).join(', ')}`)
    if (place >= 1 && place <= 5) firstFive++
    matches += found.length
  }
  const share = (count: number): string => `${count} (${Math.round((100 * count) / queries.length)}%)`
  console.log(
    `${half}: of ${queries.length} queries, ${share(first)} first and ${share(firstFive)} in the first five; ` +
      `${(matches / queries.length).toFixed(1)} matches a query`,
  )
}

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { tuning: { type: 'boolean', default: false } },
})
const [folder] = positionals
if (folder === undefined) {
  console.error(USAGE)
  process.exit(2)
}

const oda = await createOda()
const servers = connectServers(
  oda,
  Object.fromEntries(
    Object.entries(REFERENCE_SERVERS).map(([name, args]) => {
      const script = join(root, `node_modules/@modelcontextprotocol/server-${name}/dist/index.js`)
      return [name, { command: process.execPath, args: [script, ...args] }]
    }),
  ),
)
try {
  addLists(oda, folder)
  await servers.settled()
  const chat = oda.chat()
  const names = new Set(await namesFound(chat, ''))
  const absent = new Set(QUERIES.flatMap(([, ...right]) => right).filter(name => !names.has(name)))
  assert.ok(
    absent.size === 0,
    `The queries need tools that ${folder} does not have: ${[...absent].join(', ')}`,
  )
  console.log(`${names.size} tools`)
  const half = (remainder: number): typeof QUERIES => QUERIES.filter((_, index) => index % 2 === remainder)
  await measure(chat, 'Tuning half', half(0), values.tuning)
  if (!values.tuning) await measure(chat, 'Held-out half', half(1), false)
} finally {
  await oda.close()
  await servers.close()
}
