import { expect, test } from 'vitest'
import * as z from 'zod'
import { createSchemas } from '@oda/schema-dsl'
import { found, object, string } from './support.js'

const LIST = 'const r = await tools.git_hub.list_issues()\n'
const ISSUE = 'from git-hub.list-issues, it is { number: number, title: string, user?: { login } }.'
const RAED = 'tools.raed is not a tool. Did you mean tools.read?'
const PENDING = 'the result of read is still a promise here. Await the call.'

test.each([
  ['await tools.raed({})', `1:13! ${RAED}`],
  ['await tools.frobnicate()', '1:13! tools.frobnicate is not a tool.'],
  [
    'await tools.githb.list_issues()',
    '1:19! tools.githb.list_issues is not a tool. Did you mean tools.git_hub.list_issues?',
  ],
  [
    'await tools.list_issues()',
    '1:13! tools.list_issues is not a tool. Did you mean tools.git_hub.list_issues?',
  ],
  [
    'const { shop } = tools\nawait shop.pey({})',
    '2:12! tools.shop.pey is not a tool. Did you mean tools.shop.pay?',
  ],
  ['await tools.echo.raw()', '1:18! tools.echo.raw is not a tool. Did you mean tools.echo?'],
  ['await tools.deploy()', '1:13! tools.deploy is denied by policy. Do the work another way.'],
  [
    'await tools.run_code({})',
    '1:13! a program cannot call run_code. Put that code in this program instead.',
  ],
  ['await shop.pay({})', '1:7! shop is not defined. Write tools.shop.'],
  ['await read({})', '1:7! read is not defined. Write tools.read.'],
  [
    'await tools.git_hub.enable()\nawait tools.git_hub.list_isues()',
    '2:21! tools.git_hub.list_isues is not a tool. Did you mean tools.git_hub.list_issues?',
  ],
  ['await tools.git_hub.fresh()\nawait tools.git_hub.enable()', '1:21! tools.git_hub.fresh is not a tool.'],
])('a call of no tool is found: %j', async (program, expected) => expect(await found(program)).toBe(expected))

test.each([
  ['await tools.read()', '1:7! read needs path: string.'],
  ['await tools.read({ pth: "a" })', '1:20! read needs path: string, not pth.'],
  ['await tools.read({ path: undefined })', '1:18! read needs path: string.'],
  ['await tools.read("a")', '1:18! read takes { path: string, limit?: integer >= 1 }, not "a".'],
  ['await tools.read({ path: "a", limit: 0 })', '1:38! read: limit must be integer >= 1, not 0.'],
  ['await tools.read({ path: "a", limt: 2 })', '1:31! read has no argument limt. Did you mean limit?'],
  [
    'await tools.read({ ...JSON.parse(""), encoding: 2 })',
    '1:39! read has no argument encoding. It takes { path: string, limit?: integer >= 1 }.',
  ],
  ['const args = { path: 3 }\nawait tools.read(args)', '1:22! read: path must be string, not 3.'],
  ['for (const path of [1, 2]) await tools.read({ path })', '1:47 read: path must be string, not a number.'],
  [`${LIST}await tools.read({ path: r.issues[0].number })`, '2:26 read: path must be string, not a number.'],
  [
    'await tools["git-hub"].list_issues.raw({ state: "all" })',
    '1:49! git-hub.list-issues: state must be "open" | "closed", not "all".',
  ],
  [
    'await tools.git_hub.list_issues({ labels: "bug" })',
    '1:43! git-hub.list-issues: labels must be string[], not "bug".',
  ],
  [
    'await tools.git_hub.list_issues({ labels: ["a", 1] })',
    '1:49! git-hub.list-issues: labels[1] must be string, not 1.',
  ],
  [
    'const path = []; path.push(1)\nawait tools.read({ path })',
    '2:20! read: path must be string, not an array.',
  ],
  ['await tools.git_hub.list_issues({ page: {} })', '1:41! git-hub.list-issues needs page.size: number.'],
  ['await tools.shop.pay({ by: { kind: "card" } })', '1:28! shop.pay needs by.card: string.'],
  [
    'await tools.shop.pay({ by: { kind: "iou" } })',
    '1:36! shop.pay: by.kind must be "card" | "cash", not "iou".',
  ],
])('a wrong argument is found: %j', async (program, expected) => expect(await found(program)).toBe(expected))

test.each([
  [
    'const file = await tools.read({ path: "a" })\nreturn file.content',
    '2:13 file has no content: from read, it is string.',
  ],
  [
    `${LIST}const last = [...new Set(r.issues)].toSorted().flat().at(-1)\nreturn last.name`,
    `3:13 last has no name: ${ISSUE}`,
  ],
  [`${LIST}return r.issues.map(each => each.name)`, `2:34 each has no name: ${ISSUE}`],
  [`${LIST}for (const { name } of r.issues.filter(Boolean)) {}`, `2:14 the value has no name: ${ISSUE}`],
  [
    `${LIST}const [first] = r.issues\nreturn first.user.name`,
    '3:19 first.user has no name: from git-hub.list-issues, it is { login: string }.',
  ],
  [
    `${LIST}for (const each of r) {}`,
    '2:20 r is not a list: from git-hub.list-issues, it is { issues: { number, title, user? }[], next?: string, counts?: object }.',
  ],
  [
    'const get = path => tools.read({ path })\nconst all = await Promise.all(["a"].map(get))\nreturn all[0].text',
    '3:15 all[0] has no text: from read, it is string.',
  ],
  [
    'return (await tools.bash({})).output',
    '1:31 the value has no output: from bash, it is { stdout: string } | { jobId: string }.',
  ],
  ['const text = tools.read({ path: "a" })\nreturn text.length', `2:8 ${PENDING}`],
  ['await tools.echo({ text: tools.read({ path: "a" }) })', `1:26 ${PENDING}`],
  ['const { a } = tools.echo()', '1:7 the result of echo is still a promise here. Await the call.'],
  [
    'return [1].map(n => tools.echo({ n }))',
    '1:8 the results of echo are still promises here. Use await Promise.all(…).',
  ],
])('a misused result is found: %j', async (program, expected) => expect(await found(program)).toBe(expected))

test.each([
  ['Here it is:\n```ts\nawait tools.raed()\n```', '3:13!'],
  ['```js await tools.raed() ```', '1:19!'],
  ['\ufeffimport { join } from "node:path"\r\nreturn tools.raed()', '2:14!'],
  ['export default async function (tools) { await tools.raed() }', '1:53!'],
  ['async ({ tools }) => { await tools.raed() }', '1:36!'],
  ['async function (tools) { await tools.raed() }', '1:38!'],
  ['async function main(tools) { await tools.raed() }', '1:42!'],
  ['async function go(tools) { await tools.raed() }\nreturn go(tools)', '1:40!'],
  ['const main = async () => { await tools.raed() }\nmain().catch(console.error)', '1:40!'],
  ['(async () => { await tools.raed() })()', '1:28!'],
  ['await Promise.all([1].map(() => tools.raed()))', '1:39!'],
  ['try { await tools.raed() } catch (error) { throw error }', '1:19!'],
  ['if (Math.random() > 2) await tools.raed()', '1:36'],
  ['if (Math.random() < 2) return 1\nawait tools.raed()', '2:13'],
  ['for (const n of [1]) { if (n) continue\nawait tools.raed() }', '2:13'],
  ['for (const n of [1]) if (n) break\nconst one = () => { return 1 }\nawait tools.raed()', '3:13!'],
  ['const unused = () => tools.raed()\nreturn 1', '1:28'],
  ['import { go } from "./go.ts"\nawait tools.raed()', '2:13'],
])('the place is in the text as written, and certain only if a run gets there: %j', async (program, place) =>
  expect(await found(program)).toBe(`${place} ${RAED}`),
)

test.each([
  'try { await tools.raed() } catch (error) { if (error instanceof ToolCallError) return 1; throw error }',
  'return Promise.resolve().then(() => 1, () => tools.raed())',
  'await assert.rejects(tools.raed())',
  'const jobs = { a: tools.bash({}) }; for (const k in jobs) jobs[k] = await jobs[k]; return jobs.a.stdout',
  'const by = {}; by.total = 3; const n: string = 3; return by.other + n.nope + missing',
  'const r = await tools.echo({ a: 1 }); return r.any.thing.map(x => x.at.all)',
  'return (await tools.git_hub.list_issues.raw()).content',
  'let state = "open"; await tools.git_hub.list_issues({ state })',
  'let state = "none"; state = "open"; await tools.git_hub.list_issues({ state })',
  'let path = 0; path = "a"; await tools.read({ path })',
  'const o = { path: 0 }; o.path = "a"; await tools.read({ path: o.path }); await tools.read(o)',
  'const args = {}; args.path = "a"; await tools.read(args)',
  'const get = (path: number) => tools.read({ path }); await get("a")',
  'await tools.read({ path: "a", limit: undefined })',
  'await tools.read({ path: 3, ...{ path: "a" } })',
  'await tools.git_hub.list_issues({ unheard: 1, cursor: null }); await tools.git_hub.enable()',
  'await tools.read({ pth: 3 } as any); await (tools as any).nope()',
  'const name = "re" + "ad"; await tools[name]({})',
  'const tools = { nope() {} }; tools.nope()',
  'const use = tools => tools.nope(); return use({ nope() {} })',
  'const shop = { pay() {} }; shop.pay()',
  'const { stdout } = await tools.bash({}); return (await tools.bash({})).jobId + stdout',
  'if ("nope" in tools) await tools.nope()',
  'await tools.read.call(null, { path: "a" }); return tools.hasOwnProperty("a")',
  `${LIST}return [r.items ?? r, r.rows?.length, r.next.length, r.counts.any, Array.isArray(r) ? r.length : 0]`,
  `${LIST}const { error, warnings = [] } = r; if (error) throw error; if (r.fault) throw r.fault`,
  `${LIST}for (const each of r.issues) each.seen = true; return r.issues.filter(each => each.seen)`,
  `${LIST}return r.issues.map(each => ({ ...each, age: 1 })).map(each => each.age)`,
  `${LIST}return r.issues.concat([{ age: 1 }]).map(each => each.age)`,
  `${LIST}Object.assign(r, { age: 1 }); return r.age + (r as any).other`,
  `${LIST}return r.issues.reduce((sum, each) => ({ total: 1 }), null).total`,
  'let text = await tools.read({ path: "a" }); text = JSON.parse(text); const copy = text; return copy.name',
  'let text = tools.read({ path: "a" }); text = await text; return text.length',
  'const text = tools.read({ path: "a" }); console.log(await text.then(t => t.length)); return text',
  'try { await tools.nope() } catch (error) { return error.toolName }',
  'return await tools.read({}).catch(error => error.message)',
  'return await Promise.allSettled([1].map(() => tools.deploy()))',
  'const attempt = async f => { try { await f() } catch {} }; await attempt(() => tools.nope())',
  'const calls = [tools.nope()]; return await Promise.allSettled(calls)',
  'await tools.package_run({}); return await tools.tally({})',
  'await tools.package_run({ code: "name: reed" }); return await tools.reed({})',
  'await tools.git_hub.enable(); return await tools.git_hub.fresh()',
  'return await tools.late.anything({})',
  'import { setUp, rows } from "./saved.ts"; await setUp(); await tools.tally(rows.any.thing)',
  '/// <reference path="/no/such/file.d.ts" />\nreturn tools.echo()',
])('code that runs well gets no finding: %j', async program => expect(await found(program)).toBe(''))

test("a tool's own validator has the last word", async () => {
  const schema = z.strictObject({
    n: z.coerce.number(),
    mode: z.enum(['a']).catch('a'),
    name: z.string().optional(),
  })
  const input = createSchemas().adopt(schema, 'input')
  const tools = [{ path: ['t'], inputSchema: input.jsonSchema, checkArguments: args => input.check(args) }]
  expect(await found('await tools.t({ n: "3", mode: "b", name: 4 })', { tools })).toBe(
    '1:42! t: name must be string, not 4.',
  )
})

test('a tool that a package may replace in the run is not held to its present schema', async () => {
  const adder = { path: ['package_run'], replaces: ['read'] }
  expect(await found('await tools.package_run({}); await tools.read({ other: 1 })', { adder })).toBe('')
  expect(await found('await tools.read({})', { adder })).toBe('1:18! read needs path: string.')
})

test('after a run, its own failure and the tools that it called are left out', async () => {
  const failure = { kind: 'exception', message: 'ToolCallError: no\n    at program.ts:2:13\n' }
  const program = 'await tools.gone()\nawait tools.read({ pth: 1 })\nawait tools.raed()'
  expect(await found(program, { failure, called: ['gone'] })).toBe(`3:13! ${RAED}`)
})

test('a program that does not parse gets its syntax error alone, and after a run nothing', async () => {
  const program = 'await tools.raed()\nconst n = )'
  expect(await found(program)).toBe('2:11 SyntaxError: Unexpected token')
  expect(await found(program, { failure: { kind: 'exception', message: '' } })).toBe('')
})

test('odd names and long lists stay one short line of text', async () => {
  const values = Array.from({ length: 400 }, (_, n) => `value-${n}`)
  const tools = [
    { path: ['a"*/\u001b', 'b.c'], inputSchema: object({ v: { enum: values } }), outputSchema: string },
  ]
  const line = await found('await tools["a\\"*/\\u001b"].b.c({ v: "x" }) // a', { tools })
  expect(line).toMatch(/^1:37! a"\*\/ \.b\.c: v must be "value-0" \| .* \| …, not "x"\.$/)
  expect(line.length).toBeLessThan(300)
})
