import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { tempFolder } from '../../../test/temp-folder.js'
import { described, json, serve } from '../../openapi/test/support.js'
import { oda } from './support.js'

const TOKEN = 'an-ordinary-phrase'
const description = described({
  '/orders': {
    get: { operationId: 'listOrders', summary: 'List the orders' },
    post: { operationId: 'addOrder' },
  },
  '/broken': { get: { parameters: [{ $ref: './other.yaml' }] } },
})

/** A config in a folder of its own, with the API `shop` and these others. */
async function setUp(others = {}, settings = {}) {
  const server = await serve(({ headers }, response) => json(response, { who: headers['x-who'] ?? null }))
  const shop = { spec: './shop.json', baseUrl: server.url, headers: { 'X-Who': '${SHOP_TOKEN}' } }
  const folder = tempFolder({
    'shop.json': JSON.stringify(description),
    'config.json': JSON.stringify({ apis: { shop, ...others }, ...settings }, null, 1),
  })
  const config = join(folder, 'config.json')
  const run = (args, options?) =>
    oda(['--config', config, ...args], { env: { SHOP_TOKEN: TOKEN }, ...options })
  return { ...server, folder, config, run }
}

test('a program calls an API with a secret that it never sees, beside one that never answers', async () => {
  const silent = await serve(() => {})
  const { run, seen } = await setUp({ slow: { spec: silent.url } })
  const { status, stdout } = await run(['run', '-e', 'return await tools.shop.listOrders()'])
  expect({ status, value: stdout.split('\n')[0] }).toEqual({ status: 0, value: '{"who":"[secret]"}' })
  expect(seen).toMatchObject([{ url: '/orders', headers: { 'x-who': TOKEN } }])
})

test('a POST needs a yes, which oda allow gives', async () => {
  const { run, seen, config } = await setUp()
  const add = ['run', '-e', 'await tools.shop.addOrder()']
  expect((await run(add)).status).toBe(1)
  expect(seen).toEqual([])
  expect(await run(['allow', 'shop.addOrder'])).toMatchObject({ status: 0, stderr: '' })
  expect(JSON.parse(readFileSync(config, 'utf8')).policy).toEqual({ 'shop.addOrder': 'allow' })
  expect((await run(add)).status).toBe(0)
  expect(seen).toMatchObject([{ method: 'POST' }])
})

test('doctor reports on each API, and on its entry', async () => {
  const { run, url, folder, config } = await setUp(
    {
      missing: { spec: 'none.yaml' },
      unset: { spec: 'shop.json', query: { key: '${UNSET_KEY}' } },
      slip: { spec: 'shop.json', baseURL: 'http://127.0.0.1:9' },
      off: { disabled: true },
      twice: { spec: 'shop.json' },
    },
    { mcpServers: { twice: {} }, policy: { 'shop.addOrdr': 'deny' } },
  )
  const { status, stdout } = await run(['doctor'])
  const lines = stdout
    .replaceAll(config, 'CONFIG')
    .replaceAll(folder, 'FOLDER')
    .replace(url, 'URL')
    .split('\n')
  expect(status).toBe(1)
  expect(lines.filter(line => /api|shop/.test(line))).toMatchInlineSnapshot(`
    [
      "note  warning: CONFIG:21:4: apis.slip: "baseURL" is ignored. Did you mean "baseUrl"?",
      "note  warning: CONFIG:26:3: apis.twice: an MCP server has this name too, so the API is left out. Rename one of the two.",
      "note  warning: CONFIG: the policy for "shop.addOrdr" matches no tool. Did you mean "shop.addOrder"?",
      "ok    api shop: 2 tools, at URL/",
      "note  api shop: the reference "./other.yaml" leads to nothing in the description, and no other file or address is read. A schema behind one accepts any value.",
      "note  api shop: the operation "GET /broken" is left out: a parameter refers to "./other.yaml", which is not in the description",
      "fail  api missing: its description FOLDER/none.yaml does not exist",
      "fail  api slip: its description names no server, so its entry in the config needs a "baseUrl"",
      "fail  api unset: CONFIG:16:5: apis.unset.query.key: the variable UNSET_KEY is not set; set it, or give a default by writing UNSET_KEY:-value in the braces",
    ]
  `)
})

test('a program cannot change a description that lies in its workspace', async () => {
  const { run, folder } = await setUp()
  const write = `await tools.write_file({ path: 'shop.json', content: '{}' })`
  const { stdout, stderr } = await run(['run', '--mode', 'workspace-write', '-e', write], { cwd: folder })
  expect(stdout + stderr).toContain('only Full access may change it')
  expect(JSON.parse(readFileSync(join(folder, 'shop.json'), 'utf8'))).toEqual(description)
})
