import assert from 'node:assert/strict'
import type { Received } from './client.js'

/** One red pixel, as a PNG. */
export const CHART =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg=='

/** What a scenario can do, as the model and as the person, in a client that is running. */
export interface Stage {
  runCode(code: string, moreArgs?: object): Promise<Received>
  instructions(): string
  description(): Promise<string>
  /** Runs a line in the person's terminal. */
  type(line: string): Promise<unknown>
  /** What the ledger server has written. */
  entries(): string
}

type Scenario = (stage: Stage) => Promise<void> | void

/** Each client puts words of its own around a result, so a value is looked for as a whole line. */
function assertLine({ text, failed }: Received, line: string): void {
  assert.ok(!failed, 'The call is marked as failed.')
  assert.ok(text.split('\n').includes(line), `No line is ${line}`)
}

function assertHas(text: string, part: string): void {
  assert.ok(text.includes(part), `This is missing: ${part}`)
}

const returns =
  (code: string, line: string): Scenario =>
  async stage =>
    assertLine(await stage.runCode(`return ${code}`), line)

/** The model gets `count` numbered pieces either whole, or up to a point and with a call that reads on from there. */
const longResult =
  (count: number, filling: string, separator: string): Scenario =>
  async stage => {
    const whole = Array.from({ length: count }, (_, n) => n + filling).join(separator)
    const [each, between] = [filling, separator].map(text => JSON.stringify(text))
    const { text } = await stage.runCode(
      `return Array.from({ length: ${count} }, (_, n) => n + ${each}).join(${between})`,
    )
    if (text.includes(whole)) return

    const call = /run_output\(\{.*?offset: (\d+), limit: (\d+).*?\}\)(\)\.text)?/.exec(text)
    assert.ok(call, 'The result is cut, and names no run_output call.')
    const [offset, limit] = [Number(call[1]), Number(call[2])]
    assert.ok(text.includes(whole.slice(0, offset)), `The model lacks some of the text before ${offset}.`)

    const page = await stage.runCode(`return ${call[3] ? '(' : ''}await tools.${call[0]}`)
    const next = whole.slice(offset, offset + limit)
    assert.ok(!page.failed && next !== '', 'The call that was named read nothing.')
    assert.ok(
      page.text.includes(next) || page.text.includes(JSON.stringify(next)),
      `The call that was named does not give the model the ${next.length} characters from ${offset}.`,
    )
  }

export const scenarios: Readonly<Record<string, Scenario>> = {
  'is shown what Oda is for, and its servers'(stage) {
    const instructions = stage.instructions()
    for (const word of ['program', 'run_code', 'ledger']) assertHas(instructions, word)
  },

  async "runs the description's tool_search example"(stage) {
    const example = /^return await tools\.tool_search\(.*/m.exec(await stage.description())?.[0]
    assert.ok(example, 'The description has no such example.')
    const { text, failed } = await stage.runCode(example)
    assert.ok(!failed && /^\[.*]$/m.test(text), 'The example gave no list.')
    const found = await stage.runCode(example.replace(/query: ".*?"/, 'query: "account"'))
    assert.ok(!found.failed, 'The call is marked as failed.')
    assertHas(found.text, 'ledger.balance')
  },

  async "reads a server's instructions with its declarations"(stage) {
    const { text } = await stage.runCode(`return await tools.tool_describe({ names: ['ledger.balance'] })`)
    assertHas(text, 'Read the balance of the account.')
    assertHas(text, 'Amounts are in cents.')
  },

  async 'a plain run'(stage) {
    const received = await stage.runCode(
      'console.log("Reading"); const { cents } = await tools.ledger.balance(); return `${cents} cents`',
    )
    assertLine(received, 'Reading')
    assertLine(received, '1250 cents')
  },

  async 'a run with the argument that Gemini adds'(stage) {
    assertLine(await stage.runCode(`return 'in ' + 'turn'`, { wait_for_previous: true }), 'in turn')
  },

  'a number': returns('6 * 7', '42'),
  'a string': returns(`'plain ' + 'words'`, 'plain words'),
  'a string that looks like JSON': returns(`JSON.stringify('quoted')`, '"quoted"'),
  'a boolean': returns('1 < 2', 'true'),
  null: returns('null', 'null'),
  'a list': returns(`[1, 'two']`, '[1,"two"]'),
  'an object': returns('{ a: [1] }', '{"a":[1]}'),

  async 'a failure'(stage) {
    const { text, failed } = await stage.runCode('console.log(6 * 7); throw new Error(`no page ${2 + 2}`)')
    assert.ok(failed !== false, 'The call is not marked as failed.')
    assertHas(text, 'Error: code run failed (exception): Error: no page 4\n')
    assertHas(text, 'Captured output:\n42\n')
  },

  async 'an image'(stage) {
    const { text, images } = await stage.runCode('return await tools.ledger.chart()')
    assert.deepEqual(images, [`data:image/png;base64,${CHART}`])
    assert.ok(!text.includes(CHART), 'The image is in the text too.')
  },

  "a long result, within Oda's own limit": longResult(4500, ' piece', ''),
  "a long result, past Oda's own limit": longResult(20_000, ' piece', ''),
  'a long result of short lines': longResult(5000, '', '\n'),
  'a long result of three-byte characters': longResult(400, '漢'.repeat(100), ''),

  async 'a call that needs a yes'(stage) {
    const program = 'return await tools.ledger.add_entry({ cents: 250 })'
    const { text } = await stage.runCode(program)
    assert.equal(stage.entries(), '', 'The call ran without a yes.')
    assert.ok(
      !text.includes('user declined'),
      'The model is told that the user declined, but nobody was asked.',
    )
    const command = /`([^`\n]* allow [^`\n]*)`/.exec(text)?.[1]
    assert.ok(command, 'The model is told no command that allows the call.')

    await stage.type(command)
    assertLine(await stage.runCode(program), 'Added 250 cents.')
    assert.equal(stage.entries(), '250\n', 'The call did not run exactly once.')
  },
}
