import { startConsole } from '@oda/console'
import { type Catalog, defaultCatalog } from '@oda/error-catalog'
import { connectServers } from '@oda/mcp'
import { createOda } from '@oda/runtime'
import { expect, onTestFinished, test } from 'vitest'
import { assemble, echo, probing } from './support.js'

/** Marks each message with its code, so that a text shows which catalog worded each of its parts. */
const catalog: Catalog = {
  message: (code, params) => `<${code}>${defaultCatalog.message(code, params)}`,
  fix: code => `<${code}>`,
}

const codesIn = ({ text }) =>
  [...text.matchAll(/<([A-Z_]{4,})>/g)]
    .map(([, code]) => code)
    .filter(code => code !== 'RESULT_PARTLY_ENFORCED')

const tools = [
  echo,
  { ...echo, name: 'typed', inputSchema: { type: 'object', properties: { n: { type: 'number' } } } },
  { ...echo, name: 'asking', policy: 'ask' },
  { ...echo, name: 'dated', execute: () => new Date(0) },
]

test.each([
  ['run_code', { code: 'return (' }, ['RUN_FAILED', 'PROGRAM_SYNTAX']],
  ['run_code', { code: 'process.exit(3)' }, ['RUN_FAILED', 'RUN_EXITED']],
  ['run_code', { code: 'for (;;);', timeoutMs: 50 }, ['RUN_FAILED', 'RUN_DEADLINE']],
  ['run_code', { code: 'return new Map()' }, ['RUN_FAILED', 'COMPLETION_NOT_LOSSLESS']],
  ['run_code', { code: 'await tools.echo(NaN)' }, ['RUN_FAILED', 'ARGUMENTS_NOT_LOSSLESS']],
  ['run_code', { code: 'await tools.ecoh()' }, ['RUN_FAILED', 'BINDING_UNKNOWN']],
  ['run_code', { code: 'require("absent")' }, ['RUN_FAILED', 'PROGRAM_UNKNOWN_MODULE']],
  ['run_code', { code: 'require("./absent")' }, ['RUN_FAILED', 'IMPORT_NO_FILE']],
  [
    'run_code',
    { code: 'try { require("fs").writeFileSync("a", "") } catch {}' },
    ['RESULT_EMPTY', 'RESULT_SANDBOX_DENIAL'],
  ],
  ['run_output', { runId: 'run-9' }, ['RUN_NOT_KEPT']],
  ['absent', {}, ['TOOL_UNKNOWN']],
  ['typed', { n: 'one' }, ['CALL_ARGUMENTS_INVALID', 'VALUE_WRONG_TYPE']],
  ['asking', {}, ['QUESTION_DECLINED']],
  ['dated', {}, ['CALL_RESULT_NOT_JSON']],
  ['tool_describe', { names: ['absent'] }, ['TOOL_UNKNOWN']],
  ['read_file', { path: 'absent.txt' }, ['FS_NOT_FOUND']],
  [
    'write_file',
    { path: 'a.txt', content: '' },
    ['FS_SANDBOX_DENIED', 'RESULT_NOTICE', 'CHANGE_NEEDS_ACCESS'],
  ],
  ['list_files', { path: 'absent' }, ['FS_NOT_FOUND']],
  ['search_files', { pattern: '(' }, ['FS_INVALID_PATTERN']],
  ['bash', { command: 'touch a.txt' }, ['RESULT_NOTICE', 'COMMAND_SANDBOX_DENIAL']],
  [
    'bash',
    { command: `${process.execPath} -e 'net.createServer().listen("./socket")'` },
    ['RESULT_NOTICE', 'DENIAL_UNIX_SOCKET'],
  ],
  ['job_output', { jobId: 'job-9' }, ['JOB_UNKNOWN']],
  [
    'package_define',
    { idPrefix: 'demo', name: ' ', purpose: 'A test.', code: { host: '1' } },
    ['DEFINITION_NAME_MISSING'],
  ],
  ['package_stop', { pluginId: 'demo-9' }, ['PLUGIN_UNKNOWN']],
  ['package_service_query', { name: 'absent' }, ['QUERIED_SERVICE_UNKNOWN']],
])('a replaced catalog words the answer to %s(%j)', async (name, args, codes) => {
  const { chat } = await assemble({ catalog }, { tools })
  expect(codesIn(await chat.call(name, args))).toEqual(codes)
})

test("a replaced catalog words an edit that the file tools' worker refuses", async () => {
  const { chat } = await assemble({ catalog }, { mode: 'workspace-write' })
  const result = await chat.call('edit_file', { path: 'notes.txt', oldString: 'three', newString: '' })
  expect(codesIn(result)).toEqual(['FS_EDIT_NOT_FOUND'])
})

test.each([
  ['does not parse', 'return (', ['HALF_PARSE_FAILED']],
  ['uses a withheld global', 'require("fs")', ['HALF_NAME_WITHHELD']],
  [
    'has a bad schema',
    probing('', { parameters: '{ n: { type: "number", minimum: 1 } }' }),
    ['SCHEMA_KEY_UNSUPPORTED'],
  ],
  [
    'misuses a service',
    'return { inject: ["timer"], apply: ctx => ctx.timeout("soon") }',
    ['SERVICE_INVALID_ARGUMENT'],
  ],
  [
    'reads a missing file',
    'return { inject: ["fs"], apply: async ctx => ctx.fs.readText(await ctx.fs.resolve("absent")) }',
    ['FS_NOT_FOUND'],
  ],
])('a replaced catalog words the start of a host half that %s', async (_, host, codes) => {
  const { start } = await assemble({ catalog })
  expect(codesIn(await start(host))).toEqual(codes)
})

test('a replaced catalog words what the embedder is refused, and its fix', async () => {
  const { oda } = await assemble({ catalog })
  expect(() => oda.addTools([echo])).toThrow('<TOOL_NAME_TAKEN>')
  expect(() => oda.provide('fs', {})).toThrow(expect.objectContaining({ fix: '<SERVICE_NAME_BUILT_IN>' }))
  await expect(createOda({ layers: { catalog }, mode: 'all' })).rejects.toThrow('<OPTIONS_INVALID>')
  await expect(createOda({ layers: { catalog }, workspace: `${oda.workspace}/absent` })).rejects.toThrow(
    '<WORKSPACE_UNUSABLE>',
  )
})

test('a replaced catalog words the failure of an MCP server that was given only the runtime', async () => {
  const { oda, chat } = await assemble({ catalog })
  const servers = connectServers(
    oda,
    { gone: { command: process.execPath, args: ['-e', ''] } },
    { log: () => {} },
  )
  onTestFinished(() => servers.close())
  expect(codesIn(await chat.call('gone.anything', {}))).toEqual(['SERVER_UNAVAILABLE'])
})

test("the console's server words failures and refusals with the catalog that it is given", async () => {
  const { oda, chat, workspace, run } = await assemble({ catalog })
  const served = await startConsole({
    workspace,
    mode: chat.mode,
    catalog,
    openChat: options => oda.chat(options),
  })
  onTestFinished(() => served.close())
  served.attach(chat, 'Agent')
  const { runId } = (await run('process.exit(3)')).value
  const codesOf = async (body: string) => {
    const response = await fetch(served.url.replace('/?', '/api/ending?'), { method: 'POST', body })
    return codesIn({ text: await response.text() })
  }
  expect(await codesOf(JSON.stringify({ chatId: chat.id, runId }))).toEqual(['RUN_FAILED', 'RUN_EXITED'])
  expect(await codesOf('{')).toEqual(['CONSOLE_REQUEST_INVALID'])
})
