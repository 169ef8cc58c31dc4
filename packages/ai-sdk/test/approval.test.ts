import { tool } from 'ai'
import { describe, expect, test, vi } from 'vitest'
import * as z from 'zod'
import { fromAiSdkTools } from '../src/index.js'
import { run } from './model.js'
import { loop, open } from './support.js'

const DENIED = 'pay is denied by policy, and was not called. Do the work another way.'
const large = ({ amount }) => amount > 10

/** A program pays 1 and then 100. */
async function payTwice({ needsApproval, toolApproval, policy, answer = false }) {
  const paid = []
  const asked = []
  const inputSchema = z.object({ amount: z.coerce.number() })
  const pay = tool({ inputSchema, needsApproval, execute: ({ amount }) => void paid.push(amount) })
  const approve = question => asked.push(Number(question.args.amount)) && answer
  const { chat } = await open({ tools: fromAiSdkTools({ pay }, { toolApproval }), approve, policy })
  const code = `for (const amount of ['1', '100']) await tools.pay({ amount }).catch(e => console.log(e.message))`
  const { read, offered } = await loop(chat, [run(code)])
  return { paid, asked, text: read[0].value, offered: offered[0] }
}

describe('approval of calls nested in a program', () => {
  test.each([
    ['no setting lets both run', {}, [1, 100], []],
    ['needsApproval asks, and no is no', { needsApproval: true }, [], [1, 100]],
    ['needsApproval asks, and yes runs', { needsApproval: true, answer: true }, [1, 100], [1, 100]],
    [
      'a needsApproval function decides each call',
      { needsApproval: async input => large(input) },
      [1],
      [100],
    ],
    ['a denied tool never runs', { toolApproval: { pay: 'denied' }, answer: true }, [], []],
    ['a status may be an object', { toolApproval: { pay: { type: 'user-approval' } } }, [], [1, 100]],
    [
      'toolApproval comes before needsApproval',
      { needsApproval: true, toolApproval: { pay: 'approved' } },
      [1, 100],
      [],
    ],
    [
      'needsApproval holds where toolApproval is silent',
      { needsApproval: true, toolApproval: {} },
      [],
      [1, 100],
    ],
    [
      "a tool's function gets parsed input",
      { toolApproval: { pay: ({ amount }) => (amount === 100 ? 'denied' : undefined) } },
      [1],
      [],
    ],
    [
      'one function may decide for all tools',
      {
        toolApproval: ({ toolCall }) =>
          toolCall.toolName === 'pay' && large(toolCall.input) ? 'user-approval' : 'approved',
      },
      [1],
      [100],
    ],
    [
      'allowing for the run does not lift a denial',
      {
        toolApproval: { pay: input => (large(input) ? 'denied' : 'user-approval') },
        answer: 'allow-for-run',
      },
      [1],
      [1],
    ],
    ['a function that throws denies', { toolApproval: () => Promise.reject(new Error('down')) }, [], []],
    ['an unknown status denies', { toolApproval: () => false }, [], []],
    [
      "the config's deny is never weakened",
      { toolApproval: () => 'approved', policy: { 'p*': 'deny' } },
      [],
      [],
    ],
    ["the config's ask wins", { toolApproval: () => 'approved', policy: { pay: 'ask' } }, [], [1, 100]],
    [
      "the config's allow lifts no denial",
      { toolApproval: () => 'denied', policy: { '*': 'allow' } },
      [],
      [],
    ],
    ["the config's allow wins", { needsApproval: () => true, policy: { pay: 'allow' } }, [1, 100], []],
  ])('%s', async (_, settings, paid, asked) => {
    expect(await payTwice(settings)).toMatchObject({ paid, asked })
  })

  test('a fixed denial hides the tool, and a program that calls it is told why', async () => {
    const { text, offered } = await payTwice({ toolApproval: { pay: 'denied' } })
    expect(offered).not.toContain('pay')
    expect(text).toContain(DENIED)
  })

  test("a denial's reason reaches the program", async () => {
    const { text } = await payTwice({ toolApproval: () => ({ type: 'denied', reason: 'closed today' }) })
    expect(text).toContain('pay was denied, and was not called: closed today')
  })
})

test("the model's own call is denied too", async () => {
  const execute = vi.fn()
  const pay = tool({ inputSchema: z.object({}), execute })
  const { chat } = await open({ tools: fromAiSdkTools({ pay }, { toolApproval: () => 'denied' }) })
  expect((await loop(chat, [['pay', {}]])).read).toEqual([{ type: 'error-text', value: `Error: ${DENIED}` }])
  expect(execute).not.toHaveBeenCalled()
})

test('a misspelt status is refused at once', () => {
  const pay = tool({ inputSchema: z.object({}), execute: () => 1 })
  expect(() => fromAiSdkTools({ pay }, { toolApproval: { pay: 'deny' } })).toThrow(
    `toolApproval gives 'deny' for "pay", so it cannot be called.`,
  )
})

test('an approval function gets the contexts and the messages', async () => {
  const decide = vi.fn()
  const messages = [{ role: 'user', content: 'Hello' }]
  const pay = tool({ inputSchema: z.object({}), execute: (_, { context }) => context })
  const options = {
    toolsContext: { pay: { account: 7 } },
    runtimeContext: { user: 'a' },
    messages: () => messages,
  }
  const { chat } = await open({
    tools: fromAiSdkTools({ pay }, { ...options, toolApproval: { pay: decide } }),
  })
  expect((await chat.call('pay', {})).value).toEqual({ account: 7 })
  expect(decide).toHaveBeenCalledWith(
    {},
    { toolCallId: 'call-1', messages, toolContext: { account: 7 }, runtimeContext: { user: 'a' } },
  )
})
