import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { assertProperty } from '../../../test/property.js'
import { evaluateProgram } from '../src/child/evaluate.js'
import { isHarmless } from '../src/program/harmless.js'
import { prepareProgram } from '../src/program/prepare-program.js'

const prepare = source => prepareProgram(source, { globals: ['tools'] })

/** `tools.mark()` takes a turn of the event loop, so it is counted only if the program waited for it. */
async function evaluate(source) {
  let marks = 0
  const mark = () => new Promise(done => setImmediate(() => done(++marks)))
  const program = await prepare(source)
  try {
    const value = await evaluateProgram(program.code, { tools: { mark }, console, ToolCallError: Error })
    return { value, marks }
  } catch (error) {
    return { message: program.explain({ headline: String(error), stack: error.stack }) }
  }
}

const wrappers = [
  body => body,
  body => `async () => {\n${body}\n}`,
  body => `(async function () {${body}});`,
  body => `async function main() {${body}} // the end`,
  body => `async function main() {${body}}\nmain()`,
  body => `const run = async () => {${body}}\nawait run()`,
  body => `// no name\nasync function () {${body}}`,
  body => `const main = async (): Promise<unknown> => {${body}};`,
  body => `export async function run({ tools }) {${body}}`,
  body => `async function main() { return helper() }\nasync function helper() {${body}}`,
  body => `export default async () => {${body}}`,
  body => `export default async function go() {${body}}\nconst after = 1`,
  body => `import os from 'node:os'\nos.type()\nconst go = async () => {${body}}\nexport default go`,
  body => `async function go() {${body}}\nexport { go as default }`,
  body => `(async () => {${body}})()`,
  body => `;(async function () {${body}}());`,
  body => `void (async () => {${body}})()`,
  body => `!async function () {${body}}()`,
  body => `await (async () => {${body}})()`,
  body => `(async function () {${body}}).call(null)`,
  body => `(async () => {${body}})().then(x => x).catch(e => { throw e }).finally(() => {})`,
]
const fences = [
  code => code,
  code => `\ufeff${code}`,
  code => `#!/usr/bin/env node\n${code}`,
  code => `\`\`\`\n${code}\n\`\`\``,
  code => `\`\`\`ts\n${code}`,
  code => `\`\`\`js\n${code}\n\`\`\`\nIt prints:\n\`\`\`text\n7\n\`\`\``,
  code => `~~~ts title="a"\n${code}\n~~~\n`,
  code => `Here's the code:\n\`\`\`ts\n${code}\n\`\`\``,
  code => `Code:\n\`\`\`ts\n${code}\n\`\`\``,
  code => `Here’s 😀 it:\n\n  \`\`\`\`tsx\n${code}\n  \`\`\`\`\nThat's all.`,
]
const noise = [
  'type T = { a: 1 }',
  'enum E { A, B }',
  'const s = "é😀})" as string',
  '/* }) ``` */',
  'const id = <X,>(x: X) => x',
  'class P { constructor(private n: number) {} }',
  'const t = `\n~~~\n\\`\\`\\`\n`',
]
const programs = last =>
  fc
    .tuple(
      fc.subarray(noise),
      fc.constantFrom(...wrappers),
      fc.constantFrom(...fences),
      fc.constantFrom('\n', '\r\n'),
    )
    .map(([lines, wrap, fence, end]) => fence(wrap([...lines, last].join(';\n'))).replaceAll('\n', end))
const options = { seed: 2, numRuns: 500 }

test('any wrapper in any fence runs once and gives its value', async () => {
  const holds = async source => {
    expect(await evaluate(source)).toEqual({ value: 7, marks: 1 })
  }
  await assertProperty(fc.asyncProperty(programs('await tools.mark(); return 7'), holds), options)
})

test("line and column stay the program's own through any wrapper and fence", async () => {
  const holds = async source => {
    const before = source.replace('\ufeff', '').split('new Error')[0].split('\n')
    const [headline, frame] = (await evaluate(source)).message.split('\n')
    expect(headline).toBe('Error: x')
    expect(frame).toMatch(new RegExp(`program\\.ts:${before.length}:${before.at(-1).length + 1}\\)?$`))
  }
  await assertProperty(
    fc.asyncProperty(programs('const n: number = 1; throw new Error("x")'), holds),
    options,
  )
})

test('any jumble of tokens is refused as a syntax error or stays inside its function', async () => {
  const tokens = '} ) ] { ( , ; ` /* */ // \n => a async function return export default <!-- --> ```'.split(
    ' ',
  )
  const holds = async parts => {
    const program = await prepare(parts.join(' ')).catch(error => {
      expect(error.code).toBe('PROGRAM_SYNTAX')
    })
    if (program) await expect(evaluateProgram(program.code.replace('\n', '\nreturn 7;'), {})).resolves.toBe(7)
  }
  await assertProperty(fc.asyncProperty(fc.array(fc.constantFrom(...tokens)), holds), {
    ...options,
    numRuns: 2000,
  })
})

test.each([
  ['await tools.mark()', undefined, 1],
  ['1 + 1', undefined, 0],
  ['tools.mark()', undefined, 0],
  ['tools.mark().then(n => n)', undefined, 1],
  ['Promise.all([tools.mark(), tools.mark()])', undefined, 2],
  ['main()\nasync function main() { await tools.mark() }', undefined, 1],
  ['const main = async () => { await tools.mark() }\nvoid main()', undefined, 1],
  ['async function main() { await tools.mark() }\nif (require.main === module) { main() }', undefined, 1],
  ['class App { async go() { await tools.mark() } }\nnew App().go()', undefined, 1],
  ['export default async function main() { await tools.mark() }\nawait main()', undefined, 1],
  ['return 7\nasync function main() { await tools.mark() }', 7, 0],
  ['function helper(x) { return x.y }', undefined, 0],
  ['const o = { main: 7 }\nfunction main() { return o.main }', 7, 0],
  ['export const n = 7\nexport default n', 7, 0],
  ['```ts return 7```', 7, 0],
  ['```ts\nreturn 7```', 7, 0],
  ['/*\n```js\nreturn 1\n```\n*/\nreturn 7', 7, 0],
  ['```ts\n/*\n```\n*/\nreturn 7\n```', 7, 0],
  ['namespace N { export const n = 7 }\nreturn N.n satisfies number', 7, 0],
  ['const f = x => x\nreturn f<Number>(7)', 7, 0],
  ['const package = 7\nreturn package', 7, 0],
  ["'use strict'\nreturn (function () { return this })()", undefined, 0],
  ['return import.meta.url.endsWith("/program.ts")', true, 0],
  ['', undefined, 0],
])('%j gives %j and finishes %i calls', async (source, value, marks) => {
  expect(await evaluate(source)).toEqual({ value, marks })
})

test.each([
  '}); (async () => {',
  '}, 1, function () {',
  '}\nfunction other() {',
  'const readme = `Use:\n```js\nreturn 1\n```\n`\nreturn readme',
  '/*\n```js\nreturn 1\n```\n*/\nreturn )',
  '}\ninterface Other {',
  '```ts\nreturn 1\n```\n```ts\nreturn 2\n```',
])('%j is a syntax error', async source => {
  await expect(prepare(source)).rejects.toMatchObject({ code: 'PROGRAM_SYNTAX' })
})

test('a forged stack gives a bounded message without frames that are not there', async () => {
  const program = await prepare(`const text = '${'x'.repeat(20_000)}'`)
  expect(program.explain({ headline: 'E', stack: '    at program.ts:999:1\n    at node:internal:1:1' })).toBe(
    'E',
  )
  expect(
    program.explain({ headline: 'E', stack: '    at program.ts:2:9\n'.repeat(1e5) }).length,
  ).toBeLessThan(300)
})

describe('large and hostile sources', () => {
  test('a source over 4 MiB is refused', async () => {
    await expect(prepare('é'.repeat(2_097_153))).rejects.toThrow(
      'the program is 4194306 bytes, over the limit of 4194304 (4 MiB); keep large data in a file and read it from the program',
    )
  })

  test('a large program is unwrapped and mapped like a small one', async () => {
    const { message } = await evaluate(
      `async () => {\n${'void [1 as number];\n'.repeat(5000)}throw new Error('x') }`,
    )
    expect(message).toContain('Error: x\n    at program.ts:5002:7\n')
  })

  const nestings = [
    '(',
    '[',
    '{a:',
    '!',
    'a+',
    'a.',
    'a=>',
    'a=',
    'a?a:',
    'a**',
    'new ',
    'do ',
    'if(a)',
    '`${',
    'f<(a=',
  ]
  test.each(nestings)('the host survives the longest run of %j that it parses itself', async text => {
    const piece = `${text}\n`
    let count = 1
    while (isHarmless(`${piece.repeat(count + 1)}a`)) count += 1 + (count >> 6)
    while (!isHarmless(`${piece.repeat(count)}a`)) count--
    const outcome = await prepare(`${piece.repeat(count)}a`).then(
      () => 'prepared',
      error => error.code,
    )
    expect(['prepared', 'PROGRAM_SYNTAX']).toContain(outcome)
  })

  test('an enum that doubles a string at each member is not left to the host', () => {
    expect(isHarmless("enum E { a = 'x', b = a + a, c = `${b}${b}` }")).toBe(false)
    expect(isHarmless("enum E { a = 'x', b = 2 }\nfor (let i = 0; i < 9; i++) new Map<string, E[]>()")).toBe(
      true,
    )
  })

  test.each(['!', 'a.', '('])('a million of %j are refused', async piece => {
    await expect(prepare(`${piece.repeat(1e6)}a`)).rejects.toMatchObject({ code: 'PROGRAM_TOO_COMPLEX' })
  })
})
