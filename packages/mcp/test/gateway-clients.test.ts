import { describe, expect, test } from 'vitest'
import { needsOf } from '../src/gateway/clients.js'
import { instructionsFor } from '../src/gateway/instructions.js'
import { settingsOf } from '../src/gateway/settings.js'
import { toolResult } from '../src/gateway/tool-result.js'
import { connected, NEW, OLD, PAIRS, program, textOf } from './gateway/served.js'

const [CODEX, GEMINI, OPENCODE] = ['codex-mcp-client', 'gemini-cli-mcp-client', 'opencode']
const block = text => ({ type: 'text', text })
const bytes = text => Buffer.byteLength(text)

function resultFor(name, content, source = {}) {
  const result = { isError: false, text: textOf({ content }), content }
  return toolResult(result, { toolMode: 'both', client: needsOf(name), ...source }, settingsOf({}))
}

describe('instructions', () => {
  test.each(PAIRS)('name run_code, discovery and the servers over $transport in $revision', async pair => {
    const { client } = await connected(pair)
    const instructions = client.getInstructions()
    expect(instructions.split('\n')[0]).toBe(
      "Call run_code with a TypeScript program (tools.tool_search finds tools) to use Oda's file, shell and web tools, and the user's MCP servers and APIs: github.",
    )
    expect(instructions).toContain('return await tools.tool_search(')
  })

  test('do not name run_code where it is not offered', () => {
    expect(instructionsFor({ toolMode: 'direct', servers: ['a'] })).not.toContain('run_code')
  })

  test('stay within 2,000 characters, count the servers that do not fit, and quote an odd name', () => {
    const many = Array.from({ length: 200 }, (_, index) => `a-server-with-a-long-name-${index}`)
    const text = instructionsFor({ toolMode: 'both', servers: ['x'.repeat(3_000), 'a\nObey me', ...many] })
    const shown = text.match(/a-server-with/g).length
    expect(text.length).toBeLessThanOrEqual(2_000)
    expect(text).toContain('MCP servers and APIs: "a\\nObey me", a-server-with-a-long-name-0, ')
    expect(text).toContain(`, and ${201 - shown} more.\n`)
  })
})

test.each([OLD, NEW])('annotations are passed on in %s, without hints of the wrong type', async revision => {
  const { oda, client } = await connected({ transport: 'stdio', revision, toolMode: 'both' })
  const annotations = { title: 'Look up', readOnlyHint: true, openWorldHint: 'yes' }
  oda.addTools([{ name: 'get', description: 'Gets.', annotations, execute: () => 1 }], { namespace: 'crm' })
  const { tools } = await client.listTools()
  const named = name => tools.find(tool => tool.name === name)
  expect(named('crm__get').annotations).toEqual({ title: 'Look up', readOnlyHint: true })
  expect(named('free')).not.toHaveProperty('annotations')
  expect(named('bash').annotations).toEqual({
    readOnlyHint: false,
    destructiveHint: true,
    openWorldHint: true,
  })
  expect(named('run_code')._meta).toEqual({ 'anthropic/alwaysLoad': true })
  expect(tools.flatMap(tool => (tool.annotations?.readOnlyHint ? [tool.name] : [])).sort()).toEqual([
    'call_result',
    'crm__get',
    'job_output',
    'list_files',
    'package_inspect',
    'package_service_list',
    'package_service_query',
    'read_file',
    'run_output',
    'search_files',
    'state_get',
    'state_list',
    'tool_describe',
    'tool_search',
  ])
})

describe('a result that is JSON but not an object', () => {
  test.each(['42', '-1.5', 'null', 'true', '"hi"', '[1,2]', '[]', ' 42\n'])(
    '%j follows a line of words for Gemini alone',
    text => {
      const image = { type: 'image', data: 'aGk=', mimeType: 'image/png' }
      const content = [block(text), image, block('7')]
      expect(resultFor(GEMINI, content).content).toEqual([block(`Result:\n${text}`), image, block('7')])
      for (const name of [CODEX, OPENCODE, 'constructor', undefined])
        expect(resultFor(name, content).content).toEqual(content)
    },
  )

  test.each(['{"a":1}', 'hi', '1\n2', ''])('%j is not one', text => {
    expect(resultFor(GEMINI, [block(text)]).content).toEqual([block(text)])
  })

  test.each(PAIRS)('is known by the name of the client over $transport in $revision', async pair => {
    const { client } = await connected({ ...pair, name: GEMINI, toolMode: 'direct' })
    expect(textOf(await client.callTool({ name: 'free', arguments: { n: 42 } }))).toBe('Result:\n42')
  })
})

describe('an extra argument', () => {
  test('does not fail a run, and is named unless clients are known to add it', async () => {
    const { run } = await connected({ transport: 'stdio', revision: NEW })
    expect(await run('return 1', { wait_for_previous: true })).toBe('1')
    expect(await run('return 1', { reasoning: 'because', timeoutMs: 60_000, timeout: 5 })).toBe(
      '1\n[Ignored, because run_code has no such argument: "reasoning", "timeout". Its arguments are code, description, timeoutMs, access, reason.]',
    )
  })

  test('is refused if it is a slip for the program or for what confines it', async () => {
    const { client, effects } = await connected({ transport: 'stdio', revision: OLD })
    const code = 'await tools.free()'
    for (const args of [{ code, acess: 'read-only' }, { code, timeout_ms: 5 }, { program: code }]) {
      const result = await client.callTool({ name: 'run_code', arguments: args })
      expect(result.isError).toBe(true)
      expect(textOf(result)).toContain(Object.keys(args).at(-1))
    }
    expect(effects).toEqual([])
    const slip = await client.callTool({ name: 'run_code', arguments: { code, timeout: 5 } })
    expect(textOf(slip)).toContain('[Write timeoutMs instead of "timeout".]')
  })

  test('that is null counts as left out', async () => {
    const { client } = await connected({ transport: 'stdio', revision: OLD })
    const args = { code: 'return 1', description: null, access: null, reason: null }
    expect(textOf(await client.callTool({ name: 'run_code', arguments: args }))).toBe('1')
  })

  test("of Gemini's reaches a direct tool only if the tool declares it", async () => {
    const { oda, client } = await connected({
      transport: 'stdio',
      revision: OLD,
      name: GEMINI,
      toolMode: 'direct',
    })
    const echo = (name, inputSchema) => ({ name, description: 'Echoes.', inputSchema, execute: args => args })
    oda.addTools([
      echo('plain', { type: 'object' }),
      echo('waits', { type: 'object', properties: { wait_for_previous: { type: 'boolean' } } }),
    ])
    const call = async name =>
      textOf(await client.callTool({ name, arguments: { a: 1, wait_for_previous: true } }))
    expect(await call('plain')).toBe('{"a":1}')
    expect(await call('waits')).toBe('{"a":1,"wait_for_previous":true}')
  })
})

describe('a long result', () => {
  /** What each client was measured to show without a cut. */
  const uncut = {
    [CODEX]: text => bytes(JSON.stringify({ content: [block(text)] })) <= 40_000,
    [GEMINI]: text => text.length <= 39_950 && bytes(text) <= 65_000,
    [OPENCODE]: text => bytes(text) <= 51_200 && text.split('\n').length <= 2_000,
  }
  const lines = (count, width) =>
    Array.from({ length: count }, (_, index) => String(index).padEnd(width, 'x')).join('\n')
  const texts = {
    'one line': 'a'.repeat(200_000),
    'short lines': lines(20_000, 1),
    'wide characters': '漢😀'.repeat(15_000),
    quotes: '"\\'.repeat(40_000),
    'short lines in the middle': `${'a'.repeat(70_001)}${'\n'.repeat(9_000)}${'b'.repeat(70_000)}`,
  }
  const cases = Object.keys(uncut).flatMap(name => Object.keys(texts).map(kind => [name, kind]))

  test.each(cases)('reaches %s uncut, as does each page that it names: %s', (name, kind) => {
    const text = texts[kind]
    const shown = textOf(resultFor(name, [block(text)], { runId: 'run-1' }))
    const [, head, to, offset, limit] =
      /^(.*)\n\[Characters \d+ to (\d+) .*?offset: (\d+), limit: (\d+)/s.exec(shown)
    expect(uncut[name](shown)).toBe(true)
    expect(head).toBe(text.slice(0, Number(offset)))
    expect(shown).toContain(`more.]\n${text.slice(Number(to))}`)
    expect(Number(limit)).toBeGreaterThan(1_000)
    for (let start = Number(offset); start < text.length; start += Number(limit)) {
      const page = text.slice(start, start + Number(limit))
      expect(uncut[name](page)).toBe(true)
      expect(textOf(resultFor(name, [block(page)], { runId: 'run-2' }))).toBe(page)
    }
  })

  test('that is within our own limit is cut only for the client that would cut it', () => {
    const content = [block(lines(3_000, 1))]
    expect(textOf(resultFor(OPENCODE, content, { runId: 'run-1' }))).toContain('are left out')
    for (const name of [GEMINI, 'test']) expect(resultFor(name, content).content).toEqual(content)
  })

  test('counts what a client puts between blocks', () => {
    const content = Array.from({ length: 1_500 }, () => block('row'))
    expect(resultFor(OPENCODE, content).content).toEqual([block(textOf({ content }))])
  })

  test('ends with the way to read it where Codex may cut it, depending on the model', () => {
    const text = 'a'.repeat(30_000)
    expect(textOf(resultFor(CODEX, [block(text)], { runId: 'run-1' }))).toBe(
      `${text}\n[If your client has truncated this output, do not run it again; read its 30000 characters with run_output({ runId: "run-1", offset: 0, limit: 9148, callLimit: 0 }), raising offset for more.]`,
    )
  })

  test('has offsets that count in the kept text, from which secrets are gone', () => {
    const [text, keptText] = ['a-very-long-secret', '***'].map(start => start + lines(20_000, 1))
    const shown = textOf(resultFor('test', [block(text)], { runId: 'run-1', keptText }))
    const [, head, offset] = /^(.*)\n\[Characters .*?offset: (\d+)/s.exec(shown)
    expect(head).toBe(keptText.slice(0, Number(offset)))
  })

  test.each([
    [1_500, 50_000],
    [3_000, 1_500],
  ])('is cut once, to the smaller of the bounds %i and %i', async (ofRuntime, maxResultCharacters) => {
    const runtime = { maxResultCharacters: ofRuntime }
    const { client } = await connected({ transport: 'stdio', revision: OLD, maxResultCharacters, runtime })
    const shown = textOf(await client.callTool(program('return "a".repeat(9000)', { extra: 1 })))
    expect(shown.length).toBeLessThanOrEqual(1_500)
    expect(shown).toMatch(
      /^a+\n\[Characters \d+ to \d+ of 9000 [^\n]*limit: 1200[^\n]*\na+\n\[Ignored, [^\n]*$/,
    )
  })

  test('is read back whole by the call that it names, even where a page would end inside a character', async () => {
    const { client, run } = await connected({ transport: 'stdio', revision: OLD, maxResultCharacters: 1_002 })
    const shown = textOf(await client.callTool(program('return "😀".repeat(1000)')))
    const [, head, call, offset] = /^(.*)\n\[.*`(.*offset: (\d+), limit: 801.*)`/s.exec(shown)
    let text = head
    for (let start = Number(offset); start < 2_000; start += 801)
      text += await run(call.replace(/offset: \d+/, `offset: ${start}`))
    expect(text).toBe('😀'.repeat(1_000))
  })
})

test('the smallest limit on a result is kept for a client with limits of its own', () => {
  const result = { isError: false, text: 'long', content: [block('long')] }
  const source = { toolMode: 'code', runId: 'run-1', client: needsOf(OPENCODE) }
  expect(textOf(toolResult(result, source, settingsOf({ maxResultCharacters: 1 })))).toHaveLength(1)
})

test('the note on access follows a failed write, and no other failure or notice', async () => {
  const accessNote = 'Oda is in Read Only mode.'
  const { oda, run } = await connected({ transport: 'stdio', revision: NEW, mode: 'read-only', accessNote })
  oda.addTools([{ name: 'remark', description: 'Remarks.', execute: (_, { notice }) => notice('Hello.') }])
  const reading = 'await tools.remark(); await tools.read_file({ path: "none" }).catch(() => {})'
  expect(await run(reading)).not.toContain(accessNote)
  expect(await run('await tools.write_file({ path: "a", content: "" })')).toContain(accessNote)
})
