import { generateText, isStepCount } from 'ai'
import { expect, test } from 'vitest'
import { toAiSdkTools } from '../src/index.js'
import { resultsIn, run, scriptedModel } from './model.js'
import { open } from './support.js'

test.each([
  [undefined, 2_000],
  [2_000, undefined],
  [2_000, 5_000],
  [5_000, 2_000],
])('with the bounds %s and %s, a result is cut once and the model reads on', async (ofRuntime, ofAdapter) => {
  const { chat } = await open({ maxResultCharacters: ofRuntime })
  const model = scriptedModel(run('return "a".repeat(3e6)'), ({ value }) => {
    const [, runId, offset, limit] = /runId: "(.+)", offset: (\d+), limit: (\d+)/.exec(value)
    return ['run_output', { runId, offset: Number(offset), limit: Number(limit), callLimit: 0 }]
  })
  const tools = toAiSdkTools(chat, { maxResultCharacters: ofAdapter })
  await generateText({ model, tools, prompt: 'Go.', stopWhen: isStepCount(5) })
  const [cut, page] = resultsIn(model.doGenerateCalls.at(-1).prompt).map(({ value }) => value)
  expect(cut.length).toBeLessThanOrEqual(2_000)
  expect(cut).toMatch(/^a+\n\[Characters \d+ to \d+ of 3000000 are left out[^\n]*\na+$/)
  expect(page).toMatch(/^a{1600}\n\(\d+ more characters from offset \d+\)$/)
})

test('each bound has tools of its own, and a bad one is refused at once', async () => {
  const { chat } = await open()
  const tools = toAiSdkTools(chat, { maxResultCharacters: 2_000 })
  expect(toAiSdkTools(chat, { maxResultCharacters: 2_000 })).toBe(tools)
  const { text } = await toAiSdkTools(chat).run_code.execute({ code: 'return "a".repeat(9000)' }, {})
  expect(text).toHaveLength(9_000)
  expect(() => toAiSdkTools(chat, { maxResultCharacters: 0 })).toThrow(
    'toAiSdkTools was given bad options: maxResultCharacters: expected a whole number of at least 1000',
  )
})
