import { spawn } from 'node:child_process'
import { closeSync, openSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { Client } from '@modelcontextprotocol/client'
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio'
import { expect, onTestFinished, test } from 'vitest'
import { tempFolder } from '../../../test/temp-folder.js'
import { methods } from '../../console/src/wire.js'
import { bin, serve, start } from './support.js'

async function addressIn(read) {
  await expect.poll(read).toMatch(/token=\S+\n/)
  return /http:\S+/.exec(read())[0]
}

const api = async (url, name, input) =>
  (await fetch(url.replace('/?', `/api/${name}?`), { method: 'POST', body: JSON.stringify(input) })).json()

async function ending(url, code) {
  const run = await api(url, 'run', { code, mode: 'read-only' })
  await expect.poll(() => api(url, 'ending', run)).toHaveProperty('sandbox')
  return api(url, 'ending', run)
}

async function questionsAt(url) {
  let text = ''
  for await (const chunk of (await fetch(url.replace('/?', '/events?'))).body) {
    text += Buffer.from(chunk)
    const data = /data: (.*)\n/.exec(text)
    if (data) return JSON.parse(data[1]).questions
  }
}

test('oda console prints its address, lets --yes answer, and ends on SIGINT', async () => {
  const { child, seen, ended } = start(['console', '--yes'])
  const url = await addressIn(() => seen.stdout)
  const { value } = await ending(url, `return tools.web_fetch({ url: '${await serve()}' })`)
  expect(value.text).toContain('hello')
  child.kill('SIGINT')
  expect((await ended).stdout).toBe(`${url}\n`)
  await expect(fetch(url)).rejects.toThrow('fetch failed')
})

test('a program cannot read the file that the address was printed to', async () => {
  const cwd = tempFolder()
  const path = join(cwd, 'out.log')
  const file = openSync(path, 'w')
  const env = { ...process.env, XDG_CONFIG_HOME: tempFolder(), XDG_STATE_HOME: tempFolder() }
  const child = spawn(process.execPath, [bin, 'console'], { cwd, env, stdio: ['ignore', file, file] })
  closeSync(file)
  onTestFinished(() => void child.kill())
  const url = await addressIn(() => readFileSync(path, 'utf8'))
  for (const read of [
    "tools.read_file({ path: 'out.log' })",
    `(await import('node:fs/promises')).readFile('${path}', 'utf8')`,
  ]) {
    const { value } = await ending(url, `return (await ${read}.catch(() => '')).includes('http')`)
    expect(value.text).toBe('false')
  }
})

async function fetchAsAgent(capabilities, reply) {
  const env = { ...process.env, XDG_CONFIG_HOME: tempFolder(), XDG_STATE_HOME: tempFolder() }
  const args = [bin, 'mcp', '--console']
  const transport = new StdioClientTransport({
    command: process.execPath,
    args,
    cwd: tempFolder(),
    env,
    stderr: 'pipe',
  })
  let stderr = ''
  transport.stderr.on('data', data => (stderr += data))
  const client = new Client({ name: 'test', version: '1' }, { capabilities })
  if (capabilities.elicitation) client.setRequestHandler('elicitation/create', () => reply)
  onTestFinished(() => client.close())
  await client.connect(transport)
  const url = await addressIn(() => stderr)
  const code = `return tools.web_fetch({ url: '${await serve()}' })`
  const calling = client.callTool({ name: 'run_code', arguments: { description: 'Fetch', code } })
  return { url, calling }
}

test.each([
  ['cannot ask', {}],
  ['has not answered yet', { elicitation: {} }],
])('the page answers for a client that %s', async (_, capabilities) => {
  const { url, calling } = await fetchAsAgent(capabilities, new Promise(() => {}))
  await expect.poll(() => questionsAt(url)).toHaveLength(1)
  expect(await api(url, 'answer', { ...(await questionsAt(url))[0], answer: true })).toBe(true)
  expect((await calling).content[0].text).toContain('hello')
})

test('a client that answers first takes the question off the page', async () => {
  let answer
  const { url, calling } = await fetchAsAgent({ elicitation: {} }, new Promise(resolve => (answer = resolve)))
  await expect.poll(() => questionsAt(url)).toHaveLength(1)
  const [question] = await questionsAt(url)
  expect(methods.question.output.parse(await api(url, 'question', question)).runTitle).toBe('Fetch')
  answer({ action: 'decline' })
  expect((await calling).content[0].text).toContain('declined')
  expect(await questionsAt(url)).toEqual([])
  expect(await api(url, 'answer', { ...question, answer: true })).toBe(false)
})
