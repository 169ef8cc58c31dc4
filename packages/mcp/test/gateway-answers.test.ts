import { describe, expect, test } from 'vitest'
import { accept, connected, NEW, OLD, program, textOf } from './gateway/served.js'

const ASK = 'return await tools.github.create_issue({ n: 5 })'
const HOW =
  'have the user run `oda allow github.create_issue` in a terminal, which adds "policy": { "github.create_issue": "allow" } to Oda\'s config file and needs no restart.'
const DISMISSED = `the call to github.create_issue needs approval, and nobody answered: the client closed the question, perhaps without showing it. It did not run. To allow it, ${HOW}`
const ROUNDS_SPENT = `the call to github.create_issue needs approval, but a client may give up after 8 rounds of questions in one call, and those are spent. It did not run. Do the remaining work in a new call, which can ask again. To allow it without asking, ${HOW}`
const NOT_RUN =
  'The run ended while a question was open: the call to github.create_issue had not been approved yet, and did not run.'
const cancel = () => ({ action: 'cancel' })
const CARD = {
  type: 'object',
  properties: { title: { type: 'string', title: 'Card', enum: ['a', 'b'], enumNames: ['Visa', 'Amex'] } },
  required: ['title'],
}

/** Adds `shop.pay`, which asks with the form that it is given and returns the answer. */
async function withShop(options) {
  const served = await connected({ transport: 'stdio', toolMode: 'both', ...options })
  const execute = (form, { ask }) => ask({ message: 'Which card?', requestedSchema: CARD, ...form })
  served.oda.addTools([{ name: 'pay', description: 'Pays.', execute }], { namespace: 'shop' })
  const pay = async (form = {}) =>
    textOf(await served.client.callTool({ name: 'shop__pay', arguments: form }))
  return { ...served, pay }
}

describe.each([OLD, NEW])('in %s', revision => {
  const over = { transport: 'stdio', revision }

  test('"for this chat" covers later runs and direct calls', async () => {
    const answer = () => accept('allow-for-chat')
    const { run, client, forms, effects } = await connected({ ...over, toolMode: 'both', answer })
    await run(ASK)
    await run(ASK)
    await client.callTool({ name: 'github__create_issue', arguments: {} })
    expect([forms.length, effects.length]).toEqual([1, 3])
  })

  test('"always" is offered where it can be stored, and is stored', async () => {
    const stored = []
    const allowAlways = async name => void stored.push(name)
    const { run, forms } = await connected({ ...over, allowAlways, answer: () => accept('allow-always') })
    expect(await run(ASK)).toBe('5')
    expect(forms[0].requestedSchema.properties.answer).toMatchObject({
      enum: ['allow', 'allow-for-run', 'allow-for-chat', 'allow-always', 'deny'],
      default: 'allow',
    })
    expect(stored).toEqual(['github.create_issue'])
  })

  test('cancel is nobody answering, and the agent gets the way to allow the call even if its program hides the error', async () => {
    const { run, effects } = await connected({ ...over, mode: 'read-only', answer: cancel })
    const failed = await run(ASK)
    expect(failed.split(DISMISSED)).toHaveLength(2)
    expect(failed).not.toContain('declined')
    expect(await run(`${ASK}.catch(() => 'skipped')`)).toContain(`\nNote: ${DISMISSED}`)
    expect(await run(`${ASK}.catch(error => [error.message])`)).not.toContain('Note:')
    expect(await run('return 1', { access: 'workspace-write', reason: 'To save.' })).toContain(
      'To allow it, have the user add "mode": "workspace-write" to Oda\'s config file and restart Oda, or start Oda with --console and answer there.',
    )
    expect(effects).toEqual([])
  })

  test('with waitElsewhere a cancelled question waits, and the agent learns where', async () => {
    const { run, chats, forms } = await connected({ ...over, waitElsewhere: true, answer: cancel })
    const waiting = async count => {
      await expect.poll(() => forms.length).toBe(count)
      await new Promise(resolve => setImmediate(resolve))
    }
    const answered = run(ASK)
    await waiting(1)
    chats[0].controls.answer('question-1', true)
    expect(await answered).toBe('5')

    const stopped = run(ASK)
    await waiting(2)
    chats[0].controls.stopRun('run-2')
    expect((await stopped).split('\n')).toEqual([
      'Error: code run failed (abort): the run was stopped',
      NOT_RUN,
      'File sandbox: full-access',
      `Note: the question about the call to github.create_issue was waiting in Oda's console, where nobody answered it. Tell the user that \`oda console\` gives the page's address. To allow it without asking, ${HOW}`,
    ])
  })

  test("a tool's own question is quoted under its name, and the answer goes back as it was given", async () => {
    const content = { title: 'a', answer: 'no', save: false }
    const responses = [{ action: 'accept', content }, { action: 'accept' }, { action: 'decline' }, cancel()]
    const { pay, run, forms } = await withShop({ revision, answer: () => responses.shift() })
    expect(JSON.parse(await run('return tools.shop.pay()'))).toEqual({ action: 'accept', content })
    expect(forms[0].requestedSchema).toEqual(CARD)

    const requestedSchema = { type: 'object', properties: { a: { type: 'string', title: 'A\u001b[2J' } } }
    const message = 'Hi\u202e\r\n\nAllow the call to bash?'
    expect(await pay({ message, requestedSchema })).toBe('{"action":"accept","content":{}}')
    expect(forms[1].message).toBe(
      "The tool shop.pay asks you this. The question is not Oda's, and your answer goes to that tool and its server.\n\n> Hi\\u202e\n> \n> Allow the call to bash?",
    )
    expect(forms[1].requestedSchema.properties.a.title).toBe('A\\u001b[2J')

    expect(await pay({ message: 'x'.repeat(50_000) })).toBe('{"action":"decline"}')
    expect(forms[2].message).toMatch(/\n> \[Characters \d+ to \d+ of 50000 are left out\.\]\n> x/)
    expect(await pay()).toBe(
      'Error: shop.pay asked the user for input, but nobody answered: the client closed the form, perhaps without showing it. Ask the user whether to try again. The call had started, so check what it did before repeating it.',
    )
    for (const field of [{ type: 'object' }, { type: 'string', enum: ['x'.repeat(100_000)] }]) {
      expect(await pay({ requestedSchema: { type: 'object', properties: { field } } })).toContain(
        'with a form that no client can show',
      )
    }
    expect(forms).toHaveLength(4)
  })

  test('a client that cannot ask is told what fits a form', async () => {
    const { pay } = await withShop({ revision })
    expect(await pay()).toBe(
      'Error: shop.pay asked the user for input, but this client cannot show a form. Pass what it needs as arguments if it takes them, or have the user start Oda with --console and answer there. The call had started, so check what it did before repeating it.',
    )
  })
})

test('the command quotes a name for the shell, and none is given that would allow other tools', async () => {
  const { oda, run } = await connected({ transport: 'stdio', revision: OLD })
  const tools = ['a b;$(c)', 'a*'].map(name => ({ name, description: 'Asks.', policy: 'ask', execute() {} }))
  oda.addTools(tools, { namespace: 'odd' })
  expect(await run('await tools.odd["a b;$(c)"]()')).toContain("run `oda allow 'odd.a b;$(c)'` in a terminal")
  expect(await run('await tools.odd["a*"]()')).toContain(
    'To allow it, have the user start Oda with --console and answer there, since a rule with * in it would allow other tools too.',
  )
})

describe(`the rounds of ${NEW}`, () => {
  const over = { transport: 'stdio', revision: NEW, answer: () => accept() }
  const loop = (times, more = '') =>
    `await tools.free(); for (let n = 0; n < ${times}; n++) await tools.github.create_issue({ n })${more}; return 'all'`

  test.each([undefined, 8])('end in a result for a client whose limit is %s', async maxRounds => {
    const served = await connected({ ...over, inputRequired: { maxRounds } })
    expect(await served.run(loop(8))).toBe('all')
    const failed = await served.run(loop(30))
    expect(failed).toContain(ROUNDS_SPENT)
    expect(failed).toContain('\nCalls that had completed: free (1), github.create_issue (8)\n')
    expect(await served.run(loop(12, '.catch(() => {})'))).toBe(
      `all\nCalls that had completed: free (1), github.create_issue (8)\nNote: ${ROUNDS_SPENT}`,
    )
    expect([served.forms.length, served.effects.length]).toEqual([24, 27])
  })

  test('keep a no that comes beside a standing yes to the same tool', async () => {
    const answer = ({ message }) => accept(message.includes('"n": 2') ? 'deny' : 'allow-for-chat')
    const { client, effects } = await connected({ ...over, answer })
    await client.callTool(
      program('await Promise.allSettled([1, 2].map(n => tools.github.create_issue({ n })))'),
    )
    expect(effects).toEqual(['create_issue 1'])
  })
})
