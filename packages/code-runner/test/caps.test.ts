import { createConfinement } from '@oda/confinement'
import { describe, expect, onTestFinished, test } from 'vitest'
import { createCodeRunner, createLocalLauncher } from '../src/index.js'

describe.runIf(process.platform === 'linux')("a runner's own caps", () => {
  test('hold for every run, which can lower them but not raise them', async () => {
    const runner = createCodeRunner({ limits: { processes: 2, spares: 0 } })
    onTestFinished(() => runner.close())
    const program = `require('node:child_process').execSync('sleep 10 & sleep 10 & wait')`
    for (const [asked, held] of [
      [undefined, 2],
      [50, 2],
      [1, 1],
    ]) {
      const { failure } = await runner.run({ program, processes: asked })
      expect(failure).toEqual({
        kind: 'worker-exit',
        message: expect.stringContaining(`limits.processes: ${held},`),
      })
    }
  })

  test('do not end a program for its garbage, and are named when its heap outgrows them', async () => {
    const runner = createCodeRunner({ limits: { memoryMiB: 80, spares: 0 } })
    onTestFinished(() => runner.close())
    const keeping = count => `const kept = []
      for (let n = 0; n < 60; n++) kept[n % ${count}] = Array.from({ length: 50000 }, (_, id) => ({ id, name: 'a' + id }))
      return kept.length`
    expect(await runner.run({ program: keeping(3) })).toMatchObject({ value: 3 })
    expect((await runner.run({ program: keeping(60) })).failure?.message).toContain(
      'limits.memoryMiB: 80 MiB',
    )
  })

  test('leave room for a small program at their lowest', async () => {
    const runner = createCodeRunner({ limits: { memoryMiB: 32, processes: 1, spares: 0 } })
    onTestFinished(() => runner.close())
    const program = 'console.log("a"); await new Promise(resolve => setTimeout(resolve, 200)); return 1'
    expect(await runner.run({ program })).toMatchObject({ value: 1 })
  })
})

test('a launcher that does not declare a cap is refused at once', () => {
  const launcher = { ...createLocalLauncher(createConfinement()), enforces: ['processes'] }
  expect(() => createCodeRunner({ launcher, limits: { memoryMiB: 64, processes: 4 } })).toThrow(
    'memoryMiB is set, but the launcher in use does not list it in its enforces, so nothing was started. The standard layers hold this limit only on Linux.',
  )
})
