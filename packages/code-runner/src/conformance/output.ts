import assert from 'node:assert/strict'
import { assertFailure, assertValue, linesOf, type RunnerCase, runnerCase, textsOf } from './harness.js'

const FLOOD = 100_000
const flood = `for (let n = 0; n < ${FLOOD}; n++) console.log('line', n)\n`

export const outputCases: readonly RunnerCase[] = [
  runnerCase('the five levels are captured in order, each call as one line', async ({ run }) => {
    const outcome = await run(`console.log('a\\nb'); console.info('%d%%', 5); console.warn()
      console.error({ a: { b: { c: { d: [1] } } } }.a); console.debug('\\0\\x1el', -0, 1n)`)
    assert.deepEqual(linesOf(outcome).toSpliced(3, 1), [
      'log a\nb',
      'info 5%',
      'warn ',
      'debug \0\x1el -0 1n',
    ])
    assert.match(linesOf(outcome)[3] ?? '', /^error .*d: \[ 1 \]/s)
  }),
  runnerCase('direct writes and child processes keep their place among the lines', async ({ run }) => {
    const outcome = await run(`const fs = require('node:fs'), { execSync } = require('node:child_process')
      process.stdout.write('a'); process.stdout.write(Buffer.from('b\\nc')); console.warn('d')
      process.stderr.write('e\\n'); fs.writeSync(1, 'f\\n'); fs.writeSync(2, 'g\\n'); console.log('h')
      execSync('echo i >&2', { stdio: 'inherit' }); execSync('echo j', { stdio: 'inherit' })
      process.stdout.write('k')`)
    const expected = 'log ab,log c,warn d,error e,log f,error g,log h,error i,log j,log k'
    assert.deepEqual(linesOf(outcome), expected.split(','))
  }),
  runnerCase('the rest of console works, also when imported', async ({ run }) => {
    const outcome = await run(`import imported from 'node:console'
      console.group('g'); imported.info('in'); console.groupEnd(); console.count(); console.assert(false, 'no')
      console.dir({ a: 1 }); console.table([{ a: 1 }]); console.time('t'); console.timeEnd('t'); console.trace('here')`)
    const lines = linesOf(outcome)
    assert.deepEqual(lines.slice(0, 5), [
      'log g',
      'info   in',
      'log default: 1',
      'error Assertion failed: no',
      'log { a: 1 }',
    ])
    assert.match(lines.slice(5).join('\n'), /^log ┌.*\(index\).*\nlog t: .*\nerror Trace: here/s)
  }),
  ...(
    [
      ['an exit', 'process.exit(0)', 'worker-exit'],
      ['a kill', 'process.kill(process.pid, "SIGKILL")', 'worker-exit'],
      ['a heap blow-up', 'const all = []; for (;;) all.push({ n: [all.length] })', 'worker-exit'],
      ['a stop during an endless loop', 'tools.stop(); for (;;);', 'abort'],
    ] as const
  ).map(([name, ending, kind]) =>
    runnerCase(
      `no printed line is lost to ${name}`,
      async ({ run }) => {
        for (const [print, count] of [
          ['console.log("line", 0)\n', 1],
          [flood, FLOOD],
        ] as const) {
          const stop = new AbortController()
          const bindings = { tools: { stop: () => stop.abort() } }
          const outcome = await run(print + ending, { bindings, signal: stop.signal })
          assert.equal(outcome.failure?.kind, kind)
          assert.equal(outcome.logs.length, count)
          assert.ok(outcome.logs.every((line, n) => line.text === `line ${n}`))
        }
      },
      { heapMiB: 32 },
    ),
  ),
  runnerCase('no printed line is lost to a timeout', async ({ run }) => {
    // A loaded computer may spend a short budget before the program gets to its loop.
    for (let timeoutMs = 1000; ; timeoutMs *= 2) {
      let printed = false
      const begin = (): boolean => (printed = true)
      const program = 'await tools.begin(); console.log("a"); process.stdout.write("b"); for (;;);'
      const outcome = await run(program, { timeoutMs, bindings: { tools: { begin } } })
      assertFailure(outcome, 'timeout', `execution deadline reached (${timeoutMs}ms)`)
      if (printed) return assert.deepEqual(textsOf(outcome), ['a', 'b'])
    }
  }),
  runnerCase(
    'lines and value share the cap, and the fitting part is kept in whole characters',
    async ({ run }) => {
      const message = 'outer output exceeded 100 bytes'
      assertValue(await run('console.log("a".repeat(50)); return "b".repeat(48)'), 'b'.repeat(48))
      const withValue = await run('console.log("a".repeat(50)); return "b".repeat(49)')
      assertFailure(withValue, 'output-limit', message)
      assert.deepEqual(textsOf(withValue), ['a'.repeat(50)])
      const cut = await run('console.log("€".repeat(40)); for (;;);')
      assertFailure(cut, 'output-limit', message)
      assert.deepEqual(textsOf(cut), ['€'.repeat(33)])
      assertFailure(await run('for (;;) console.log()'), 'output-limit', message)
      assertFailure(await run('return "x".repeat(2e8)'), 'output-limit', message)
      assertFailure(await run('return Array(300).fill("x".repeat(1e6))'), 'output-limit', message)
    },
    { outputBytes: 100 },
  ),
]
