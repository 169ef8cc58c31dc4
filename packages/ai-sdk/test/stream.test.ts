import { isStepCount, streamText, tool } from 'ai'
import { expect, test } from 'vitest'
import * as z from 'zod'
import { fromAiSdkTools, toAiSdkTools } from '../src/index.js'
import { resultsIn, run, scriptedModel } from './model.js'
import { open } from './support.js'

async function stream(chat, steps, options) {
  const model = scriptedModel(...steps)
  const tools = toAiSdkTools(chat)
  const result = streamText({ model, tools, prompt: 'Go.', stopWhen: isStepCount(10), ...options })
  const parts = []
  for await (const part of result.fullStream) parts.push(part)
  return { result, parts, read: resultsIn(model.doStreamCalls.at(-1).prompt) }
}

test('a stream goes on after a failed run, and carries nothing of nested calls', async () => {
  const rows = tool({ inputSchema: z.object({}), execute: () => ['private row', 'another'] })
  const { chat } = await open({ tools: fromAiSdkTools({ rows }) })
  const steps = [run('throw new Error("oops")'), run('return (await tools.rows()).length')]
  const { result, parts, read } = await stream(chat, steps)
  expect(read).toEqual([
    { type: 'error-text', value: expect.stringMatching(/^Error: code run failed \(exception\): .*oops/) },
    { type: 'text', value: '2' },
  ])
  expect(await result.text).toBe('Result: 2')
  expect(parts.filter(part => part.type === 'tool-result').map(part => part.output.isError)).toEqual([
    true,
    false,
  ])
  expect(JSON.stringify(parts)).not.toContain('private row')
})

test('a tool that is added during a stream can be called at its next step', async () => {
  const answer = { name: 'answer', description: '', execute: () => 42 }
  const grow = { name: 'grow', description: '', execute: () => void oda.addTools([answer]) }
  const { oda, chat } = await open({ tools: [grow] })
  const { read } = await stream(chat, [
    ['grow', {}],
    ['answer', {}],
  ])
  expect(read[1]).toEqual({ type: 'text', value: '42' })
})

test('aborting a stream aborts the run', async () => {
  const controller = new AbortController()
  const wait = { name: 'wait', description: '', execute: () => new Promise(() => controller.abort()) }
  const { chat } = await open({ tools: [wait] })
  const { parts } = await stream(chat, [run('await tools.wait()')], { abortSignal: controller.signal })
  expect(parts.at(-1).type).toBe('abort')
  await expect.poll(() => chat.controls.history().runs[0].end?.outcome.failure.kind).toBe('abort')
})
