import { compileFunction } from 'node:vm'
import fc from 'fast-check'
import { parseSync } from 'oxc-parser'
import { transformSync } from 'oxc-transform'
import { expect, test } from 'vitest'
import { assertProperty, damaged } from '../../../test/property.js'
import { evaluateProgram } from '../src/child/evaluate.js'
import { prepareProgram } from '../src/program/prepare-program.js'
import { isTopLevelReturn, stripTypes } from '../src/program/strip-types.js'

const AsyncFunction = (async () => {}).constructor
const prepare = source => prepareProgram(source, { globals: ['tools'] })

/** The value, or the message that a run would fail with. */
async function outcomeOf(source) {
  let program
  try {
    program = await prepare(source)
    return { value: await evaluateProgram(program.code, { tools: {}, console, ToolCallError: Error }) }
  } catch (error) {
    return { message: program?.explain({ headline: String(error), stack: error.stack }) ?? error.message }
  }
}

/** Nothing here loops or recurses, so that it can be run in this process. */
const { statement } = fc.letrec(tie => {
  const fill = (slot, ...forms) =>
    fc
      .tuple(fc.constantFrom(...forms), tie(slot), tie(slot))
      .map(([form, a, b]) => form.replace(/[AB]/g, name => (name === 'A' ? a : b)))
  return {
    expression: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(
        '1',
        '.5',
        '1e21',
        '0x1f',
        'null',
        'out.length',
        '/[/`]}/.source',
        '"é😀\\ud800"',
        "'\u2028'",
        '"import(x)"',
        '"</script>"',
        '`\n~~~\n`',
        'String.raw`\\u\n`',
        '"a\\\nb"',
        '"\\0"',
      ),
      fill(
        'expression',
        '(A + B)',
        '(A, B)',
        '(A ?? B)',
        '(A < B)',
        '(A ? B : 0)',
        '[A, B]',
        '`${A}\n${B}`',
        '(typeof A)',
        '({ import: A, [B]: 1 })',
        '(await A)',
        '(await (async () => A)())',
        '/* é\n */ A',
        '(A // }\n)',
        '(/* @__PURE__ */ String(A))',
        '(A)?.length',
      ),
    ),
    statement: fc.oneof(
      { maxDepth: 2 },
      fill(
        'expression',
        'out.push(A);',
        'if (A) out.push(B)\n',
        'var v = A; out.push(v);',
        '/** é😀\n * x */',
      ),
      fill(
        'statement',
        '{ A B }',
        'try { A } finally { B }',
        'await (async function () { A })(); B',
        '// ```\nA\n\tB',
        'switch (1) { case 1: A default: B }',
        'for (const n of [1, 2]) { A }',
      ),
    ),
  }
})
const statements = fc.array(statement, { maxLength: 4 }).map(all => `const out = [];\n${all.join('\n')}\n`)

test('plain JavaScript gives what the engine alone gives', async () => {
  const holds = async (body, sloppy) => {
    const source = `${body}${sloppy}return out`
    expect(await outcomeOf(source)).toEqual({ value: await new AsyncFunction(source)() })
  }
  const sloppy = fc.constantFrom('', '', 'var static = 1;')
  await assertProperty(fc.asyncProperty(statements, sloppy, holds), { numRuns: 500 })
})

test('a failure has its own line and column, and one message, whatever ends the lines', async () => {
  const holds = async (first, body, last, end, bom) => {
    const source = `${first}${body}${last}\n// the end\n`
    const { message } = await outcomeOf(source)
    const lines = source.slice(0, source.search(/new Error|§/)).split(/[\n\u2028]/)
    expect(/program\.ts:\d+:\d+/.exec(message)?.[0]).toBe(
      `program.ts:${lines.length}:${lines.at(-1).length + 1}`,
    )
    expect(await outcomeOf(bom + source.replaceAll('\n', end))).toEqual({ message })
  }
  const first = fc.constantFrom('', '#!/usr/bin/env -S oda run\n', 'Run:\n```ts\n', 'var static;\n')
  const last = fc.constantFrom(
    'throw new Error("x")',
    '/* 😀 */ out.push(`é\n`); throw new Error("x")',
    '"é" + §',
  )
  const saving = [fc.constantFrom('\r\n', '\r'), fc.constantFrom('', '\ufeff')]
  await assertProperty(fc.asyncProperty(first, statements, last, ...saving, holds), { numRuns: 500 })
})

const MODULE_LINES = [
  "import os, { type as kind, 'EOL' as eol } from 'node:os'",
  "import * as path from 'node:path'",
  "import data from './a.json' with { type: 'json' }",
  "const fs = await import('node:fs')",
  'export const url = import.meta.url',
  'export default async function main({ tools }) { return [os, kind, eol, path, data] }',
  'export default async (tools) => { await tools.a() }',
  'export default class {}',
  'const run = async (): Promise<void> => {}; export { run as default }',
  "export * from 'node:os'",
  'export enum E { A = 1 }',
  'namespace N { export const n = 1 }',
  'async function () { return 1 }',
  'void (async () => {})().then(() => {})',
  '!function () {}()',
  'if (require.main === module) main()',
  'function main() {}',
  'main()',
  'return 1',
]
const PARTS = [
  ...'( ) { } ; , . ` " \\ # @ ! * => ``` <!-- --> async await export default import function'.split(' '),
  ' ',
  '\n',
  '\r',
  '\u2028',
  '\0',
  '\ud800',
  '😀',
  '/* c */',
  '/*! c */',
  '// c\n',
  '/** c */',
  '#!',
]

test('a damaged program is refused at a place inside it, or becomes code that the engine can compile', async () => {
  const verdicts = { true: 0, false: 0 }
  const holds = async source => {
    const program = await prepare(source).catch(error => {
      expect(error.code, error.stack).toBe('PROGRAM_SYNTAX')
      const [, line, column] = /program\.ts:(\d+):(\d+)/.exec(error.message)
      expect(source.split(/\r\n|[\n\r\u2028]/)[line - 1].length).toBeGreaterThanOrEqual(column - 1)
    })
    verdicts[!program]++
    if (!program) return
    try {
      compileFunction(program.code, [], { filename: 'program.ts' })
    } catch (error) {
      // The engine has the last word on some faults, and its refusal must lead back to the program's own text.
      expect(program.explain({ headline: String(error), stack: error.stack })).toMatch(
        /at program\.ts:\d+:\d+/,
      )
      // And it is the source that is at fault, not what was made of it.
      const { script = source } = stripTypes({ parseSync, transformSync }, source)
      const { errors } = parseSync('program.js', script, { sourceType: 'module', showSemanticErrors: true })
      const isFaulty = errors.some(found => !isTopLevelReturn(found))
      expect(isFaulty || error.message.endsWith('has already been declared'), error.message).toBe(true)
    }
  }
  const words = fc
    .shuffledSubarray(MODULE_LINES, { maxLength: 3 })
    .map(lines => lines.join(';\n').split(/\b/))
  const sources = damaged(
    words,
    fc.constantFrom(...PARTS).map(part => [part]),
  ).map(all => all.join(''))
  await assertProperty(fc.asyncProperty(sources, holds), { numRuns: 1000 })
  expect(Math.min(verdicts.true, verdicts.false)).toBeGreaterThan(150)
})

test('a fence in the template of a faulty program is not run, though a comment holds a backtick', async () => {
  const { message } = await outcomeOf('// one `\nconst text = `\n~~~js\nreturn 1\n~~~\n`\nreturn )')
  expect(message).toContain('program.ts:7:8')
})
