import assert from 'node:assert/strict'
import { mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { connectServers } from '@oda/mcp'
import { callExpression } from '@oda/protocol'
import { createOda, type ToolMode } from '@oda/runtime'
import { root } from '../root.js'
import type { Table } from './figures.js'

// The task: list the manual, read five of its pages, store each one's headings in the memory server, search them,
// add two of the counts, and read the graph back to count it. That is ten calls.

const DOCS = join(root, 'docs')
const PAGES = ['programs.md', 'packages.md', 'embedding.md', 'security.md', 'protocol.md']
const headingsOf = (text: string): string[] => text.match(/^## .*/gm) ?? []

const PROGRAM = `const docs = ${JSON.stringify(DOCS)}
const listing = (await tools.files.list_directory({ path: docs })).content
const pages = ${JSON.stringify(PAGES)}.filter(page => listing.includes(page))
const entities = await Promise.all(pages.map(async name => {
  const { content } = await tools.files.read_text_file({ path: docs + '/' + name })
  return { name, entityType: 'page', observations: content.match(/^## .*/gm) ?? [] }
}))
await tools.memory.create_entities({ entities })
const found = (await tools.memory.search_nodes({ query: 'Services' })).entities.map(entity => entity.name)
const sum = await tools.everything.get_sum({ a: entities[0].observations.length, b: entities[1].observations.length })
return { found, sum, stored: (await tools.memory.read_graph()).entities.length }`

type Call = (name: string, args: object) => Promise<string>

async function withDirectCalls(call: Call): Promise<string> {
  await call('files.list_directory', { path: DOCS })
  const entities = []
  for (const name of PAGES) {
    const observations = headingsOf(await call('files.read_text_file', { path: join(DOCS, name) }))
    entities.push({ name, entityType: 'page', observations })
  }
  await call('memory.create_entities', { entities })
  await call('memory.search_nodes', { query: 'Services' })
  const [a, b] = entities.map(entity => entity.observations.length)
  const sum = await call('everything.get-sum', { a, b })
  await call('memory.read_graph', {})
  return sum
}

/** An agent that knows none of the tools searches for them, and then reads the declarations that it still lacks. */
async function withOneProgram(call: Call): Promise<string> {
  const queries = ['list directory', 'read text file', 'knowledge graph', 'sum of numbers']
  const names = ['list_directory', 'read_text_file'].map(name => `files.${name}`)
  names.push(
    ...['create_entities', 'search_nodes', 'read_graph'].map(name => `memory.${name}`),
    'everything.get-sum',
  )
  const run = (code: string): Promise<string> => call('run_code', { code })
  const found = await run(
    `return Promise.all(${JSON.stringify(queries)}.map(query => tools.tool_search({ query })))`,
  )
  for (const name of names) assert.ok(found.includes(name), `the search did not find ${name}`)
  const isDeclared = (name: string): boolean => found.includes(`\n${callExpression(name.split('.'))}(args`)
  const lacking = names.filter(name => !isDeclared(name))
  if (lacking.length > 0) await run(`return tools.tool_describe({ names: ${JSON.stringify(lacking)} })`)
  return run(PROGRAM)
}

async function measure(toolMode: ToolMode, task: (call: Call) => Promise<string>): Promise<string[]> {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'oda-bench-')))
  const server = (name: string, ...args: string[]): { command: string; args: string[] } => ({
    command: process.execPath,
    args: [join(root, `node_modules/@modelcontextprotocol/server-${name}/dist/index.js`), ...args],
  })
  const oda = await createOda({ approve: () => true })
  const servers = connectServers(oda, {
    files: server('filesystem', DOCS),
    memory: { ...server('memory'), env: { MEMORY_FILE_PATH: join(folder, 'memory.jsonl') } },
    everything: server('everything', 'stdio'),
  })
  try {
    await servers.settled()
    const chat = oda.chat({ toolMode })
    // With direct calls only the servers' own tools count, as in a client without Oda.
    const offered = chat.tools().filter(tool => toolMode === 'code' || tool.name.includes('.'))
    const definitions = Buffer.byteLength(JSON.stringify(offered))
    let [results, turns] = [0, 0]
    const answer = await task(async (name, args) => {
      const { isError, text } = await chat.call(name, args)
      assert.ok(!isError, text)
      results += Buffer.byteLength(text)
      turns++
      return text
    })
    const expected = PAGES.slice(0, 2).flatMap(page =>
      headingsOf(readFileSync(join(DOCS, page), 'utf8')),
    ).length
    assert.ok(answer.includes(`is ${expected}`), answer)
    const bytes = (count: number): string => count.toLocaleString('en')
    // The results hold pages of the manual, so only the definitions are given in the unit that is judged.
    return [`${bytes(definitions)} bytes`, bytes(results), bytes(definitions + results), String(turns)]
  } finally {
    await oda.close()
    await servers.close()
    rmSync(folder, { recursive: true })
  }
}

/** What an agent must read for one ten-step task over the three reference MCP servers. */
export async function agentBytes(): Promise<Table> {
  return [
    ['A ten-step task', 'Tool definitions', 'Results', 'In all', 'Turns'],
    ['With direct calls', ...(await measure('direct', withDirectCalls))],
    ['With one program', ...(await measure('code', withOneProgram))],
  ]
}
