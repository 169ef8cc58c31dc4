import { describe, expect, test } from 'vitest'
import { createOda } from '../src/index.js'
import { setUp, tool } from './support.js'

describe('policy', () => {
  test('the most specific pattern wins over the others and over the tool', async () => {
    const policy = { '*': 'deny', 'git-hub.*': 'ask', 'git-hub.get_*': 'allow', 'git_hub.get_secret': 'deny' }
    const { oda, chat } = await setUp({ policy })
    oda.addTools([tool('get_issue', { policy: 'ask' }), tool('get-secret'), tool('close')], {
      namespace: 'git-hub',
    })
    const codes = []
    for (const name of ['echo', 'git-hub.get_issue', 'git-hub.get-secret', 'git-hub.close']) {
      codes.push((await chat.call(name)).code)
    }
    expect(codes).toEqual(['CALL_DENIED', undefined, 'CALL_DENIED', 'QUESTION_UNANSWERABLE'])
    await expect(createOda({ policy: { run_code: 'deny' } })).rejects.toThrow(
      'policy.run_code: a run is governed by',
    )
  })

  test.each([
    [{ '*': 'allow' }, true],
    [{ package_run: 'allow' }, false],
  ])('with %j, starting a package asks: %s', async (policy, asks) => {
    const { chat } = await setUp({ policy })
    const definition = { name: 'A', purpose: 'A.', idPrefix: 'abc', code: { host: 'return () => {}' } }
    const { value: ids } = await chat.call('package_define', definition)
    expect((await chat.call('package_run', { ...ids, mode: 'run' })).isError).toBe(asks)
  })

  test('the whole result of a tool is under the same policy', async () => {
    const raw = () => ({ whole: true })
    const { run } = await setUp({ tools: [tool('open', { raw }), tool('shut', { raw, policy: 'deny' })] })
    expect((await run('return tools.open.raw()')).text).toBe('{"whole":true}')
    expect((await run('return tools.shut.raw()')).text).toContain('shut is denied by policy')
  })
})

test('a call waits for an expected namespace and no other, or fails with its problem', async () => {
  const { oda, chat, run } = await setUp()
  let arrive
  const arrival = new Promise(resolve => (arrive = resolve)).then(
    () => void oda.addTools([tool('get')], { namespace: 'late-one' }),
  )
  oda.expectTools('late-one', () => arrival)
  oda.expectTools('broken', () => Promise.reject(new Error('it exited')))
  const waiting = [chat.call('late-one.get', { n: 1 }), run('return tools.late_one.get({ n: 2 })')]
  expect((await run('return tools.echo({ n: 0 })')).text).toBe('{"n":0}')
  expect((await run('return tools.broken.get()')).text).toContain('ToolCallError: it exited')
  expect(chat.tools()[0].description).toContain('Tools: late-one.*, broken.*, echo')
  arrive()
  expect((await Promise.all(waiting)).map(result => result.text)).toEqual(['{"n":1}', '{"n":2}'])
  expect((await chat.call('late-one.gte')).text).toContain('Did you mean "late-one.get"?')
})

test('a secret stays in the data, and out of errors and records', async () => {
  const tools = [
    tool('leak', { execute: () => `${'x'.repeat(7990)}hunter2-secret` }),
    tool('fail', { execute: () => Promise.reject(new Error('bad key hunter2-secret')) }),
  ]
  const { chat, run, events } = await setUp({
    tools,
    redact: text => text.replaceAll('hunter2-secret', '[secret]'),
  })
  expect((await run('return (await tools.leak()).slice(-14)')).text).toBe('hunter2-secret')
  const failures = [await chat.call('fail'), await run('console.log(await tools.leak()); await tools.fail()')]
  expect(failures[0].text).toBe('Error: bad key [secret]')
  expect(JSON.stringify([failures, events, chat.controls.history()])).not.toContain('xhu')
  expect(JSON.stringify([failures, events, chat.controls.history()])).not.toContain('hunter2')
})

test('an image that a program returns reaches the agent as an image', async () => {
  const image = { type: 'image', data: 'aGVsbG8=', mimeType: 'image/png' }
  const { run } = await setUp({ tools: [tool('shot', { execute: () => image })] })
  expect((await run('return { before: await tools.shot() }')).content).toEqual([
    { type: 'text', text: '{"before":{"type":"image","data":"(shown as image 1)","mimeType":"image/png"}}' },
    image,
  ])
})
