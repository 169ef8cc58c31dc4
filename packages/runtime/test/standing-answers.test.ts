import { describe, expect, test, vi } from 'vitest'
import { setUp as setUpRuntime, tool, untilAborted } from './support.js'

const asks = name => tool(name, { policy: 'ask', execute: () => 'done' })
const waitForControls = ({ signal }) => untilAborted(signal)
const setUp = options =>
  setUpRuntime({ limits: { spares: 0 }, tools: [asks('deploy'), asks('drop')], ...options })
const definition = {
  idPrefix: 'test',
  name: 'p',
  purpose: 'For a test.',
  code: { host: 'return { apply() {} }' },
}

describe('allow for this chat', () => {
  test('covers that tool in later calls and runs of that chat alone', async () => {
    const approve = vi.fn(() => 'allow-for-chat')
    const { oda, chat, run } = await setUp({ approve })
    await chat.call('deploy')
    await run('await tools.deploy(); await tools.drop()')
    await oda.chat().call('deploy')
    expect(approve.mock.calls.map(([{ toolName }]) => toolName)).toEqual(['deploy', 'drop', 'deploy'])
  })

  test('ends when a rule for that tool is added, and not at another change of policy', async () => {
    const approve = vi.fn(() => 'allow-for-chat')
    const { oda, chat } = await setUp({ approve })
    const asked = []
    for (const policy of [{}, { drop: 'ask' }, { deploy: 'ask' }, { deploy: 'ask', drop: 'deny' }]) {
      oda.setPolicy(policy)
      await chat.call('deploy')
      asked.push(approve.mock.calls.length)
    }
    expect(asked).toEqual([1, 1, 2, 2])
  })

  test('yields to a later denial', async () => {
    const { oda, chat } = await setUp({ approve: () => 'allow-for-chat' })
    await chat.call('deploy')
    oda.setPolicy({ deploy: 'deny' })
    expect((await chat.call('deploy')).code).toBe('CALL_DENIED')
  })
})

describe('allow always', () => {
  test('is stored before the call runs, holds in every chat, and ends when the rule is taken away', async () => {
    const order = []
    const approve = vi.fn(() => 'allow-always')
    const allowAlways = async name => void order.push(await Promise.resolve(`stored ${name}`))
    const tools = [tool('deploy', { policy: 'ask', execute: () => order.push('ran') })]
    const { oda, chat } = await setUp({ tools, approve, allowAlways })
    await chat.call('deploy')
    await oda.chat().call('deploy')
    expect(order).toEqual(['stored deploy', 'ran', 'ran'])
    oda.setPolicy({})
    await chat.call('deploy')
    expect(approve).toHaveBeenCalledTimes(2)
  })

  test('that cannot be stored holds for the chat, and says so', async () => {
    const approve = vi.fn(() => 'allow-always')
    const { chat } = await setUp({ approve, allowAlways: () => Promise.reject(new Error('disk full')) })
    expect((await chat.call('deploy')).text).toBe(
      'done\nNotice from deploy: deploy is allowed for this chat only, because "always" could not be stored: disk full',
    )
    await chat.call('deploy')
    expect(approve).toHaveBeenCalledOnce()
  })

  test("that a rule for the tool's alias outranks holds for the chat, and says so", async () => {
    const approve = vi.fn(() => 'allow-always')
    const { oda, chat } = await setUp({ approve, allowAlways: () => {}, policy: { 's.a_b': 'ask' } })
    oda.addTools([asks('a-b')], { namespace: 's' })
    expect((await chat.call('s.a-b')).text).toBe(
      'done\nNotice from s.a-b: s.a-b is allowed for this chat only, because "always" could not be stored: another rule of the policy outranks it',
    )
    await chat.call('s.a-b')
    expect(approve).toHaveBeenCalledOnce()
  })

  test.each(['*', 'a_b'])(
    'is not stored for %s, whose name as a rule would cover other tools',
    async name => {
      const allowAlways = vi.fn()
      const { oda, chat } = await setUp({ approve: () => 'allow-always', allowAlways })
      oda.addTools(['*', 'a-b', 'a_b'].map(asks), { namespace: 's' })
      expect((await chat.call(`s.${name}`)).text).toBe('done')
      expect(allowAlways).not.toHaveBeenCalled()
    },
  )
})

test.each(['allow-for-chat', 'allow-always'])(
  '%s covers no package start and no wider access',
  async answer => {
    const approve = vi.fn(() => answer)
    const allowAlways = vi.fn()
    const { chat, run } = await setUp({ approve, allowAlways, policy: { 'package_r*': 'ask' } })
    const ids = await chat.controls.packages.define(definition)
    for (let time = 0; time < 2; time++) {
      await chat.call('package_run', { pluginId: ids.pluginId, packageId: ids.packageId, mode: 'run' })
      await run('return 1', { access: 'workspace-write', reason: 'For a test.' })
    }
    const once = ['tool', 'package', 'wider-access']
    expect(approve.mock.calls.map(([{ kind }]) => kind)).toEqual([...once, ...once])
    expect(allowAlways).not.toHaveBeenCalled()
  },
)

describe('a new policy', () => {
  test('settles the open questions that it answers, and no others', async () => {
    const tools = ['deploy', 'drop', 'other'].map(asks)
    const { oda, chat } = await setUp({ tools, approve: waitForControls })
    const [deploy, drop] = tools.map(({ name }) => chat.call(name))
    await vi.waitFor(() => expect(chat.controls.questions()).toHaveLength(3))
    oda.setPolicy({ deploy: 'allow', drop: 'deny' })
    expect([(await deploy).text, (await drop).code]).toEqual(['done', 'CALL_DENIED'])
    expect(chat.controls.questions().map(({ toolName }) => toolName)).toEqual(['other'])
  })

  test('changes the offered tools only when it denies another set of them', async () => {
    const { oda, chat, events } = await setUp()
    oda.setPolicy({ deploy: 'allow' })
    expect(events).toEqual([])
    oda.setPolicy({ bash: 'deny' })
    expect(events).toEqual([{ type: 'tools-changed' }])
    expect(chat.tools().map(({ name }) => name)).not.toContain('bash')
  })

  test('is checked', async () => {
    const { oda } = await setUp()
    expect(() => oda.setPolicy({ deploy: 'yes' })).toThrow('deploy: Invalid option')
  })
})

describe("a tool's own question", () => {
  const form = { message: 'Which size?', requestedSchema: { type: 'object' } }
  const tools = [tool('order', { execute: (_, { ask }) => ask(form) })]

  test.each([
    [({ fill }) => fill({ size: 'L' }), '{"action":"accept","content":{"size":"L"}}'],
    [() => false, '{"action":"decline"}'],
    [
      () => true,
      'Error: a question from order is a form to fill in, and got only a yes, which does not answer it.',
    ],
  ])('is filled in or declined, and a yes does not answer it (%#)', async (answer, text) => {
    const approve = vi.fn(answer)
    const { chat } = await setUp({ tools, approve })
    expect((await chat.call('order', { n: 1 })).text).toBe(text)
    expect(approve.mock.calls[0][0]).toMatchObject({ kind: 'tool', toolName: 'order', args: { n: 1 }, form })
  })

  test('is not answered by a policy, and is withdrawn when its tool returns', async () => {
    let finish
    const execute = (_, { ask }) =>
      new Promise(resolve => {
        finish = resolve
        ask(form).catch(() => {})
      })
    const { oda, chat, next } = await setUp({ tools: [tool('order', { execute })], approve: waitForControls })
    const [result] = [chat.call('order'), await next('question-asked')]
    oda.setPolicy({ '*': 'allow' })
    expect(chat.controls.questions()).toHaveLength(1)
    finish()
    await result
    expect(chat.controls.questions()).toEqual([])
  })
})
