import { spawnSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { root } from '../../tools/root.js'
import { bin, makeHome, referenceServers, runToEnd } from './support.js'

const home = makeHome(folder => ({ mcpServers: referenceServers(folder) }))
afterAll(home.remove)

const oda = (...args) => runToEnd(home, [bin, ...args])

test('oda doctor counts the tools of each server in the config', async () => {
  const { status, stdout } = await oda('doctor')
  expect(stdout).toContain(`ok    config: ${home.config}\n`)
  expect(stdout).toMatch(
    /ok {4}server files: 14 tools\nok {4}server memory: 9 tools\nok {4}server everything: 1\d tools/,
  )
  expect(status).toBe(0)
})

test("oda tools finds a server's tool in the file that --config names", async () => {
  const config = join(home.folder, 'other.json')
  writeFileSync(config, JSON.stringify({ servers: { other: referenceServers(home.folder).everything } }))
  const { stdout } = await oda('tools', 'sum of two numbers', '--json', '--config', config)
  expect(JSON.parse(stdout)[0]).toMatchObject({
    name: 'other.get-sum',
    inputSchema: { required: ['a', 'b'] },
  })
})

const USES = `
const sum = tools.everything['get-sum']({ a: 1, b: 2 })
const text: Promise<{ content: string }> = tools.files.read_text_file({ path: 'a', head: 1 })
const names = tools.memory.read_graph().then(graph => graph.entities.map(entity => entity.name.length))
// @ts-expect-error
tools.everything['get-sum']({ a: '1', b: 2 })

type IsVague<T> = unknown extends T ? true
  : T extends readonly (infer Item)[] ? IsVague<Item>
  : T extends object ? { [K in keyof T]-?: IsVague<T[K]> }[keyof T]
  : false
type VagueTools<Server> = {
  [K in keyof Server]: Server[K] extends (...args: infer Args) => unknown ? (true extends IsVague<Args[0]> ? K : never) : K
}[keyof Server]
type Vague = { [S in keyof typeof tools]: VagueTools<(typeof tools)[S]> }[keyof typeof tools]
const none: never = undefined as unknown as Vague
const found: VagueTools<{ vague(args: { rows: { cell?: unknown }[] }): void }> = 'vague'
`

test("the declarations of the reference servers' tools compile, and no input is unknown", async () => {
  const program = `
    const servers = ['files', 'memory', 'everything']
    for (const server of servers) await tools[server].not_a_tool().catch(() => {})
    const names = (await tools.tool_search({ query: '' })).map(tool => tool.name).filter(name => name.includes('.'))
    return { names, declarations: await tools.tool_describe({ names: servers }) }`
  const { names, declarations } = JSON.parse((await oda('run', '-e', program)).stdout)
  expect(names.length).toBeGreaterThanOrEqual(36)
  const each = names.map(
    name =>
      `tools${name
        .split('.')
        .map(part => `['${part}']`)
        .join('')}`,
  )
  writeFileSync(
    join(home.folder, 'tools.ts'),
    [declarations, USES, `export default [${each.join(', ')}]`].join('\n'),
  )
  const flags = ['--noEmit', '--strict', '--lib', 'es2023', 'tools.ts']
  const compiler = spawnSync(join(root, 'node_modules/.bin/tsc'), flags, {
    cwd: home.folder,
    encoding: 'utf8',
  })
  expect(compiler).toMatchObject({ stdout: '', status: 0 })
})
