import { existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { setUp } from './support.js'

const wider = { access: 'full-access', reason: 'The user asked for it.' }
const calls = [
  ['bash', { command: 'printf new >../file' }],
  ['write_file', { path: '../file', content: 'new' }],
  ['edit_file', { path: '../file', oldString: 'old', newString: 'new' }],
] as const

async function open(answer, more = {}) {
  const questions = []
  const approve = question => (questions.push(question), answer)
  const opened = await setUp({ mode: 'workspace-write', approve, chat: { toolMode: 'both' }, ...more })
  const file = join(opened.outside, 'file')
  writeFileSync(file, 'old')
  return { ...opened, questions, file, content: () => readFileSync(file, 'utf8') }
}

test.each(calls)('%s names its own access when denied, and gets it for one call', async (name, args) => {
  const { chat, questions, file, content } = await open(true)
  const hint = `call ${name} again with access: "full-access" and a one-sentence reason; the user is asked first.`
  expect((await chat.call(name, args)).text).toContain(hint)
  expect((await chat.call(name, { ...args, ...wider })).isError).toBe(false)
  expect(content()).toBe('new')
  writeFileSync(file, 'old')
  expect((await chat.call(name, args)).text).toContain(hint)
  expect(content()).toBe('old')
  expect(questions).toMatchObject([{ kind: 'wider-access', toolName: name, ...wider }])
})

test.each(calls)('%s does nothing without a reason or a yes, whatever its policy', async (name, args) => {
  const { chat, questions, content } = await open(false, { policy: { [name]: 'allow' } })
  expect((await chat.call(name, { ...args, access: 'full-access', reason: ' ' })).isError).toBe(true)
  expect(questions).toEqual([])
  expect((await chat.call(name, { ...args, ...wider })).text).toContain(
    `wider access (full-access) for this call to ${name}`,
  )
  expect([questions.length, content()]).toEqual([1, 'old'])
})

test.each(calls)('a wider run does not widen %s, and each wider call in it asks', async (name, args) => {
  const { run, questions, content } = await open(true)
  await run(`await tools.${name}(${JSON.stringify(args)})`, wider)
  expect([questions.length, content()]).toEqual([1, 'old'])
  const call = `await tools.${name}(${JSON.stringify({ ...args, ...wider })}).catch(() => {})\n`
  await run(call + call)
  expect([questions.length, content()]).toEqual([3, 'new'])
})

test('the question shows where a link leads', async () => {
  const { chat, questions, workspace, file } = await open(false)
  symlinkSync(file, join(workspace, 'notes.txt'))
  await chat.call('write_file', { path: 'notes.txt', content: 'new', ...wider })
  expect(questions).toMatchObject([{ title: file, program: 'new' }])
})

test('a narrower access holds without a question', async () => {
  const { chat, questions, workspace } = await open(true)
  await chat.call('bash', { command: 'touch made', access: 'read-only' })
  expect([questions, existsSync(join(workspace, 'made'))]).toEqual([[], false])
})

test.each([
  [
    { allowHosts: ['https://registry.example/npm'] },
    'allowHosts.0: this is not a host. Write "registry.example"',
  ],
  [{ commandEnv: ['A B'] }, 'this is not a variable.'],
  [{ writable: ['/'] }, '/ cannot be listed in writable: it holds devices or kernel settings'],
])('createOda refuses %j', async (options, message) => {
  await expect(setUp({ mode: 'workspace-write', ...options })).rejects.toThrow(message)
})
