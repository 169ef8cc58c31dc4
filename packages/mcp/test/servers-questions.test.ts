import { text } from 'node:stream/consumers'
import { pathToFileURL } from 'node:url'
import { toNodeHandler } from '@modelcontextprotocol/node'
import { createMcpHandler } from '@modelcontextprotocol/server'
import { describe, expect, onTestFinished, test } from 'vitest'
import { askingServer } from './servers/asking.mjs'
import { answering, node } from './servers/features.js'
import { roundsServer } from './servers/rounds.mjs'
import { connect, fixture, listen, patiently } from './servers/support.js'

const policy = { 's.*': 'allow' }
const requestedSchema = {
  type: 'object',
  properties: { name: { type: 'string', pattern: '^[A-Z]' } },
  required: ['name'],
}
const form = { message: 'Who?', requestedSchema }
const ada = { content: { name: 'Ada' } }
const accepted = { action: 'accept', ...ada }
const cancel = { action: 'cancel' }
const never = () => new Promise(() => {})

const askingOnStdio = () => node(fixture('asking.mjs'), 'stdio')

async function askingOverHttp() {
  const receive = askingServer()
  const { url } = await listen(async (request, response) => {
    if (request.method !== 'POST') return response.writeHead(405).end()
    const message = JSON.parse(await text(request))
    const isRequest = 'id' in message && 'method' in message
    response.writeHead(isRequest ? 200 : 202, isRequest ? { 'content-type': 'text/event-stream' } : {})
    await receive(message, line => response.write(`data: ${line}\n\n`))
    return response.end()
  })
  return { url }
}

async function roundsOverHttp() {
  const handler = createMcpHandler(roundsServer)
  onTestFinished(() => handler.close())
  return { url: (await listen(toNodeHandler(handler))).url }
}

/** A chat whose person gives `answer`, and the questions that they were asked. */
function person(oda, answer = () => ada) {
  const asked = []
  const approve = question => {
    asked.push(question)
    const given = answer(question)
    if (given.content) question.fill(given.content)
    return given
  }
  return { chat: oda.chat({ approve }), asked }
}

const stateIs = (chat, state) =>
  expect.poll(async () => (await chat.call('s.state')).value, patiently).toMatchObject(state)

describe.each([
  ['stdio', askingOnStdio],
  ['HTTP', askingOverHttp],
])('a 2025-11-25 server on %s', (_name, start) => {
  test("gets the person's answer, or else cancel while the agent is told why", async () => {
    const { oda, chat: alone } = await connect({ s: await start() }, { policy })
    const { chat, asked } = person(oda)
    expect((await chat.call('s.ask', form)).value).toEqual(accepted)
    expect(asked).toMatchObject([{ toolName: 's.ask', form }])
    expect((await person(oda, () => false).chat.call('s.ask', form)).value).toEqual({ action: 'decline' })

    const told = '"s" asked the user "Who?" and was told "cancel": '
    const unanswered = await alone.call('s.ask', form)
    expect(unanswered.value).toEqual(cancel)
    expect(unanswered.text).toContain(told)
    expect(unanswered.text).toContain('pass an approve function to createOda')
    const unfit = await person(oda, () => ({ content: { name: 'ada' } })).chat.call('s.ask', form)
    expect(unfit.value).toEqual(cancel)
    expect(unfit.text).toContain(`${told}the answer does not fit the form: name must match`)
    expect((await chat.call('s.ask', { message: 'Who?' })).text).toContain(
      `${told}it is not a form with a message and a requestedSchema`,
    )
    const page = await chat.call('s.ask', { mode: 'url', message: 'Sign in', url: 'https://a.example/in' })
    expect(page.value).toEqual(cancel)
    expect(page.text).toContain('Tell the user: https://a.example/in ("Sign in")')
    expect(asked).toHaveLength(1)

    expect((await chat.call('s.ask', { method: 'roots/list' })).value).toMatchObject({
      roots: [{ uri: pathToFileURL(oda.workspace).href }],
    })
    expect((await chat.call('s.ask', { method: 'sampling/createMessage' })).value.code).toBe(-32_601)
  })

  test('takes its question back by cancelling it or by answering the call, and hears when the call is given up', async () => {
    const { oda } = await connect({ s: await start() }, { policy })
    const { chat, asked } = person(oda, never)
    const withdrawn = '"s" asked the user "Who?" and stopped waiting before there was an answer.'
    const call = chat.call('s.askAndWithdraw', form)
    await expect.poll(() => asked, patiently).toHaveLength(1)
    await chat.call('s.release')
    await expect.poll(() => asked[0].signal.aborted, patiently).toBe(true)
    await chat.call('s.release')
    expect((await call).text).toContain(withdrawn)
    expect((await chat.call('s.askAndGo', form)).text).toContain(withdrawn)
    expect(chat.controls.questions()).toEqual([])

    const caller = new AbortController()
    void chat.call('s.ask', form, { signal: caller.signal })
    await expect.poll(() => chat.controls.questions(), patiently).toHaveLength(1)
    caller.abort()
    await stateIs(chat, { answers: [cancel, cancel] })
    expect((await person(oda).chat.call('s.ask', form)).value).toEqual(accepted)
  })

  test("runs a tool that requires a task, with the task's question, its failure and its cancellation", async () => {
    const { oda } = await connect({ s: await start() }, { policy })
    const [first, second] = [person(oda, () => ({ content: {} })), person(oda)]
    const caller = new AbortController()
    void second.chat.call('s.task', { id: 'endless' }, { signal: caller.signal })
    await stateIs(first.chat, { awaitedTasks: 1 })
    expect((await first.chat.call('s.task', { id: 'mine' })).value).toEqual({ action: 'accept', content: {} })
    expect([first.asked.length, second.asked.length]).toEqual([1, 0])
    caller.abort()
    await stateIs(first.chat, { cancelledTasks: ['endless'] })
    expect((await first.chat.call('s.task', { id: 'failing' })).text).toBe(
      'Error: the MCP server "s" failed the call to "task": its task failed: the disk is full: no result is stored',
    )
  })
})

test('over HTTP, each of two chats that call at once gets its own question', async () => {
  const { oda } = await connect({ s: await askingOverHttp() }, { policy })
  const people = [person(oda), person(oda)]
  await Promise.all(people.map(({ chat }, n) => chat.call('s.ask', { ...form, message: `For ${n}` })))
  expect(people.map(({ asked }) => asked.map(question => question.form.message))).toEqual([
    ['For 0'],
    ['For 1'],
  ])
})

test("on stdio, a question that may be another chat's is shown to nobody", async () => {
  const { oda } = await connect({ s: askingOnStdio() }, { policy })
  const [first, second] = [person(oda), person(oda)]
  const held = second.chat.call('s.hold')
  await stateIs(first.chat, { holding: 1 })
  const doubted = await first.chat.call('s.ask', form)
  expect(doubted.value).toEqual(cancel)
  expect(doubted.text).toContain("asked a question that may have been for this call or for another chat's")
  await first.chat.call('s.release')
  expect((await held).text).not.toContain('Who?')

  // The server goes on with a call that was given up, and asks while only the other chat has one under way.
  const caller = new AbortController()
  void first.chat.call('s.askLater', form, { signal: caller.signal })
  await stateIs(first.chat, { holding: 1 })
  caller.abort()
  void second.chat.call('s.hold')
  await second.chat.call('s.release')
  await stateIs(second.chat, { answers: [cancel, cancel] })
  expect([first.asked, second.asked]).toEqual([[], []])
})

test("on stdio, a question outlasts the chat's other calls, and parallel calls each get their answer", async () => {
  const { oda } = await connect({ s: askingOnStdio() }, { policy })
  const { chat } = person(oda, never)
  const call = chat.call('s.askLater', form)
  await stateIs(chat, { holding: 1 })
  const other = chat.call('s.hold')
  await chat.call('s.release')
  await chat.call('s.release')
  await other
  await expect.poll(() => chat.controls.questions(), patiently).toMatchObject([{ toolName: 's.askLater' }])
  chat.controls.fill(chat.controls.questions()[0].questionId, ada.content)
  expect((await call).value).toEqual(accepted)

  const echoing = person(oda, question => ({ content: { name: question.form.message } })).chat
  const results = await Promise.all(['A', 'B'].map(message => echoing.call('s.ask', { ...form, message })))
  expect(results.map(({ value }) => value.content.name)).toEqual(['A', 'B'])
})

test('a question outside any call is cancelled and logged', async () => {
  const script = `import { askingServer } from ${JSON.stringify(fixture('asking.mjs'))}
    const receive = askingServer()
    const early = { id: 'early', method: 'tools/call', params: { name: 'ask', arguments: ${JSON.stringify(form)} } }
    void receive(early, line => line.includes('elicitation') && console.log(line))
    for await (const line of (await import('node:readline')).createInterface(process.stdin))
      void receive(JSON.parse(line), console.log)`
  const { chat, log } = await connect({ s: node('--input-type=module', '-e', script) }, { policy })
  await stateIs(chat, { answers: [cancel] })
  expect(log).toEqual(['[mcp:s] it asked "Who?" outside any call, so nobody was asked'])
})

test.each([
  ['stdio', () => node(fixture('rounds.mjs'), 'stdio')],
  ['HTTP', roundsOverHttp],
])(
  'a 2026-07-28 server on %s gets answers and roots in rounds, each from its own chat',
  async (_name, start) => {
    const { oda, chat: alone } = await connect({ s: await start() }, { policy })
    const people = ['Ada', 'Bo'].map(name => person(oda, () => ({ content: { name } })))
    const results = await Promise.all(
      [...people.map(({ chat }) => chat), alone].map(chat => chat.call('s.ask')),
    )
    const where = { roots: [{ uri: pathToFileURL(oda.workspace).href }] }
    expect(results.map(({ value }) => value)).toMatchObject([
      { who: accepted, where },
      { who: { action: 'accept', content: { name: 'Bo' } }, where },
      { who: cancel, where },
    ])
    expect(results[2].text).toContain('"s" asked the user "Who?" and was told "cancel"')
    expect((await people[0].chat.call('s.read_resource', { uri: 'notes://mine' })).text).toBe('of Ada')
    expect((await alone.call('tool_describe', { names: ['s.ask'] })).text).toContain(
      '/** Amounts are in cents. */',
    )

    const refusing = person(oda, () => false)
    expect((await refusing.chat.call('s.insist')).text).toBe(
      'Error: the MCP server "s" failed the call to "insist": it cannot go on without an answer to its question',
    )
    expect(refusing.asked).toHaveLength(1)
  },
)

test('a 2026-07-28 tool that requires the tasks extension is polled to its end, or cancelled', async () => {
  const extensions = { 'io.modelcontextprotocol/tasks': {} }
  const seen = { polled: new Set(), cancelled: [], answers: undefined }
  const server = await answering({
    'server/discover': () => ({ supportedVersions: ['2026-07-28'], capabilities: { tools: {}, extensions } }),
    'tools/list': () => ({ tools: [{ name: 'task' }] }),
    'tools/call': ({ _meta: meta, arguments: { taskId } }) =>
      meta['io.modelcontextprotocol/clientCapabilities'].extensions
        ? { resultType: 'task', taskId, status: 'working' }
        : {
            error: { code: -32_021, message: 'Needs tasks', data: { requiredCapabilities: { extensions } } },
          },
    'tasks/get'({ taskId }) {
      seen.polled.add(taskId)
      const inputRequests = { who: { method: 'elicitation/create', params: form } }
      if (taskId === 'endless') return { taskId, status: 'working' }
      if (taskId === 'failing')
        return { taskId, status: 'failed', error: { code: 1, message: 'the disk is full' } }
      return seen.answers
        ? { taskId, status: 'completed', result: { content: [], structuredContent: seen.answers } }
        : { taskId, status: 'input_required', inputRequests, pollIntervalMs: 1 }
    },
    'tasks/update': ({ inputResponses }) => ({ ok: Boolean((seen.answers = inputResponses)) }),
    'tasks/cancel': ({ taskId }) => ({ ok: seen.cancelled.push(taskId) }),
  })
  const { chat } = person((await connect({ s: server }, { policy })).oda)
  expect((await chat.call('s.task', { taskId: 'asking' })).text).toBe(JSON.stringify({ who: accepted }))
  const caller = new AbortController()
  void chat.call('s.task', { taskId: 'endless' }, { signal: caller.signal })
  await expect.poll(() => seen.polled, patiently).toContain('endless')
  caller.abort()
  await expect.poll(() => seen.cancelled, patiently).toEqual(['endless'])
  expect((await chat.call('s.task', { taskId: 'failing' })).text).toBe(
    'Error: the MCP server "s" failed the call to "task": its task failed: the disk is full',
  )
})

test("the question of a task whose call has ended is not put to another call's chat", async () => {
  const { oda } = await connect({ s: askingOnStdio() }, { policy })
  const { chat, asked } = person(oda)
  const _meta = { 'io.modelcontextprotocol/related-task': { taskId: 'of another chat' } }
  expect((await chat.call('s.ask', { ...form, _meta })).value).toEqual(cancel)
  expect(asked).toEqual([])
})

test('a call has at most 64 questions open, and the agent is told of the others', async () => {
  const request = { method: 'elicitation/create', params: form }
  const inputRequests = Object.fromEntries(Array.from({ length: 70 }, (_, n) => [n, request]))
  const { url } = await answering({
    'server/discover': () => ({ supportedVersions: ['2026-07-28'], capabilities: { tools: {} } }),
    'tools/list': () => ({ tools: [{ name: 'flood' }] }),
    'tools/call': ({ inputResponses }) =>
      inputResponses ? { content: [] } : { resultType: 'input_required', inputRequests },
  })
  const { oda } = await connect({ s: { url } }, { policy })
  const { chat, asked } = person(oda)
  expect((await chat.call('s.flood')).text).toContain(
    '(6 times): The MCP server "s" asked the user "Who?" and was told "cancel": the call already has 64 questions open',
  )
  expect(asked).toHaveLength(64)
})
