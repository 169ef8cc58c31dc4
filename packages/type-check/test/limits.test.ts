import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { expect, onTestFinished, test } from 'vitest'
import { createTypeChecker } from '../src/index.js'
import { found, tools } from './support.js'

const MISTAKE = 'await tools.raed()'

/** Each line doubles the text of a type. */
const doubling = (times, seed) =>
  `const s0 = '${seed}' as const\n${Array.from({ length: times }, (_, n) => `const s${n + 1} = \`\${s${n}}\${s${n}}\` as const`).join('\n')}\nconst wide = { [s${times}]: 1 }\nawait tools.echo(wide.a)`

/** The compiler tries each way to fill in ten places with ten values, and compares the results. */
const ENDLESS = `type D = 0|1|2|3|4|5|6|7|8|9
type Many<N> = N extends D ? \`\${N}\${D}\${D}\${D}\${D}\` : never
${Array.from({ length: 300 }, (_, n) => `declare const v${n}: { [K in \`${n}x\${Many<1 | 2 | 3>}\`]: K }; v${n}.a.b`).join('\n')}
await tools.echo()`

function checkerWith(options) {
  const checker = createTypeChecker(options)
  onTestFinished(() => checker.close())
  return checker
}

test('a check that takes too long gives up in one line, and the next one works', async () => {
  const checker = checkerWith({ timeMs: 1500, heapMiB: 2048 })
  expect(await checker.check({ program: ENDLESS, tools })).toEqual({
    findings: [],
    incomplete: 'The type check gave up: it took more than 1500 ms.',
  })
  expect((await checker.check({ program: MISTAKE, tools })).findings).toHaveLength(1)
})

test.each([
  ['many small types', ENDLESS],
  ['one huge string', doubling(27, 'é€')],
])('a check that fills its heap with %s leaves the host alive', async (_, program) => {
  const { incomplete } = await checkerWith({ timeMs: 80_000, heapMiB: 96 }).check({ program, tools })
  expect(incomplete).toBe('The type check gave up: it needed more than 96 MiB.')
})

test('a program that is too long, or has too many mistakes, says so', async () => {
  expect(await found(`${MISTAKE} // ${'x'.repeat(300_000)}`)).toBe(
    'The type check gave up: the program has more than 262144 characters.',
  )
  const lines = (await found(`${MISTAKE}\n`.repeat(150))).split('\n')
  expect([lines.length, lines.at(-1)]).toEqual([101, 'The type check stopped after 100 findings.'])
})

test('closing ends the check under way, and those that wait', async () => {
  const checker = createTypeChecker()
  const checks = [ENDLESS, MISTAKE].map(program => checker.check({ program, tools }))
  await checker.close()
  const stopped = { findings: [], incomplete: 'The type check gave up: it was stopped.' }
  expect(await Promise.all(checks)).toEqual([stopped, stopped])
})

test('a process waits for its checks, and then ends without closing the checker', async () => {
  const script = `import { createTypeChecker } from '@oda/type-check'
    const checker = createTypeChecker()
    for (const _ of [1, 2]) console.log((await checker.check({ program: 'tools.a()', tools: [] })).findings.length)`
  const { stdout } = await promisify(execFile)(process.execPath, ['--input-type=module', '-e', script])
  expect(stdout).toBe('1\n1\n')
})

test('a check passes the many checks of another owner, whose queue is bounded', async () => {
  const checker = checkerWith()
  let ended = 0
  const flood = Array.from({ length: 1001 }, () =>
    checker.check({ program: MISTAKE, tools, owner: 'greedy' }).then(() => ended++),
  )
  const [refused, other] = ['greedy', 'other'].map(owner => checker.check({ program: MISTAKE, tools, owner }))
  expect((await refused).incomplete).toBe(
    'The type check gave up: 1000 checks of this chat are already waiting.',
  )
  expect((await other).findings).toHaveLength(1)
  expect(ended).toBeLessThan(10)
  await checker.close()
  await Promise.all(flood)
})
