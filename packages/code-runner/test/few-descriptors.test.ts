import { expect, test } from 'vitest'
import { withFewDescriptors } from '../../../test/few-descriptors.js'

const built = (path: string) => JSON.stringify(new URL(`../dist/${path}`, import.meta.url).href)

test('a first run that finds no descriptor free says so, and the next one works', async () => {
  const printed = await withFewDescriptors(`import { createCodeRunner } from ${built('index.js')}
    const runner = createCodeRunner({ limits: { spares: 0 } })
    const run = () => runner.run({ program: 'return 1', mode: 'full-access' })
    const { failure } = await withFree(0, run)
    console.log(JSON.stringify([failure, (await run()).value]))
    await runner.close()`)
  expect(printed).toEqual([
    {
      kind: 'worker-exit',
      message: "the run's process could not be started: the host has too many open files (EMFILE)",
    },
    1,
  ])
})

test('a parser process that is short of descriptors says so and leaks none', async () => {
  const printed =
    await withFewDescriptors(`import { prepareProgram } from ${built('program/prepare-program.js')}
    const parse = () => prepareProgram('1;'.repeat(20000), { globals: [] }).then(() => 'parsed', error => error.message)
    await parse()
    const before = countFree()
    const results = new Set()
    for (let free = 0; free <= 9; free++) results.add(await withFree(free, parse))
    console.log(JSON.stringify({ results: [...results], leaked: before - countFree() }))`)
  expect(printed).toEqual({
    results: [
      'the process that parses large programs failed: the host has too many open files (EMFILE); try again, or send a shorter program',
      'parsed',
    ],
    leaked: 0,
  })
})
