import { execFile } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { tool } from 'ai'
import { describe, expect, test } from 'vitest'
import * as z from 'zod'
import { fromAiSdkTools } from '../src/index.js'
import { run } from './model.js'
import { loop, open } from './support.js'

test("the model reads a run's text, and nothing of its nested calls", async () => {
  const rows = tool({ inputSchema: z.object({}), execute: () => ['private row', 'another'] })
  const { chat } = await open({ tools: fromAiSdkTools({ rows }) })
  const { read, result } = await loop(chat, [run('return (await tools.rows()).length')])
  expect(read).toEqual([{ type: 'text', value: '2' }])
  expect(result.steps[0].toolResults[0].output).toEqual({
    isError: false,
    text: '2',
    content: [{ type: 'text', text: '2' }],
  })
})

test('a failed run is an error result, and the loop goes on', async () => {
  const { chat } = await open()
  const { read } = await loop(chat, [run('throw new Error("oops")'), run('return "mended"')])
  expect(read).toEqual([
    { type: 'error-text', value: expect.stringMatching(/^Error: code run failed \(exception\): .*oops/) },
    { type: 'text', value: 'mended' },
  ])
})

test('an image reaches the model as an image, from a tool with a name that providers accept', async () => {
  const { oda, chat } = await open()
  const render = () => [{ type: 'image', data: 'AQID', mimeType: 'image/png' }]
  oda.addTools([{ name: 'shot', description: '', execute: () => 1, render }], { namespace: 'screen' })
  const { read } = await loop(chat, [['screen__shot', {}]])
  expect(read).toMatchObject([
    {
      type: 'content',
      value: [{ type: 'file', mediaType: 'image/png', data: { type: 'data', data: 'AQID' } }],
    },
  ])
})

test("aborting the loop aborts the run and its nested call's signal", async () => {
  const controller = new AbortController()
  let nested
  const wait = tool({
    inputSchema: z.object({}),
    execute: (_, { abortSignal }) => {
      nested = abortSignal
      controller.abort(new Error('stopped by the user'))
      return new Promise(() => {})
    },
  })
  const { chat } = await open({ tools: fromAiSdkTools({ wait }) })
  await expect(loop(chat, [run('await tools.wait()')], { abortSignal: controller.signal })).rejects.toThrow(
    'stopped by the user',
  )
  expect(nested.aborted).toBe(true)
})

test("a package's tool is offered from the step after it starts until the step after it stops", async () => {
  const { chat } = await open()
  const host = `return { apply(ctx) { harness.registerTool(ctx, harness.defineTool({
    name: 'answer', description: 'The answer.', parameters: {}, execute: () => 42,
    output: { schema: { type: 'number' }, render: (_, value) => [{ type: 'text', text: String(value) }] },
  })) } }`
  const ids = await chat.controls.packages.define({
    name: 'Answer',
    purpose: 'Answers.',
    idPrefix: 'ans',
    code: { host },
  })
  const { pluginId, packageId } = ids
  const { read, offered } = await loop(chat, [
    ['package_run', { pluginId, packageId, mode: 'run' }],
    ['answer', {}],
    ['package_stop', { pluginId }],
  ])
  expect(offered.map(names => names.includes('answer'))).toEqual([false, true, true, false])
  expect(read[1]).toEqual({ type: 'text', value: '42' })
})

test('a tool that is withdrawn during its call still has its result read as content', async () => {
  const { oda, chat } = await open()
  const remove = oda.addTools([{ name: 'once', description: '', execute: () => (remove(), 'spent') }])
  expect((await loop(chat, [['once', {}]])).read).toEqual([{ type: 'text', value: 'spent' }])
})

describe('the example agent', () => {
  const cwd = fileURLToPath(new URL('../../..', import.meta.url))
  const provider = './packages/ai-sdk/test/model.ts'
  const agent = (args, input = '') =>
    new Promise(resolve => {
      const argv = ['--import=tsx', 'examples/agent.ts', ...args]
      const done = (error, stdout, stderr) => resolve({ status: error?.code ?? 0, stdout, stderr })
      execFile(process.execPath, argv, { cwd }, done).stdin.end(input)
    })
  const start = `const ids = await tools.package_define({ name: 'Empty', purpose: 'Nothing.', idPrefix: 'none', code: { host: 'return { apply() {} }' } })
    return (await tools.package_run({ ...ids, mode: 'run' })).state`

  test('it asks on the terminal, and takes a yes', async () => {
    const { status, stdout, stderr } = await agent([provider, start], 'Start it.\ny\n')
    expect(stderr).toContain('Allow the start of package "Empty"? [y/N]')
    expect(stdout).toMatch(/^Result: running/)
    expect(status).toBe(0)
  })

  test('the end of its input is a no', async () => {
    expect((await agent([provider, start, 'Start it.'])).stdout).toMatch(
      /^Result: Error: code run failed.*Empty/,
    )
  })

  test('a module without a provider is named', async () => {
    expect(await agent(['node:path', 'any'])).toMatchObject({
      status: 2,
      stderr: 'Cannot use node:path: it exports no provider\n',
    })
  })
})
