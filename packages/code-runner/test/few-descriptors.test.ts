import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { expect, test } from 'vitest'

const host = `import { closeSync, openSync } from 'node:fs'
  import { createCodeRunner } from ${JSON.stringify(new URL('../dist/index.js', import.meta.url).href)}
  const runner = createCodeRunner({ limits: { spares: 0 } })
  const run = () => runner.run({ program: 'return 1', mode: 'full-access' })
  const held = []
  try { for (;;) held.push(openSync('/dev/null', 'r')) } catch {}
  const { failure } = await run()
  held.forEach(fd => closeSync(fd))
  console.log(JSON.stringify([failure, (await run()).value]))
  await runner.close()`

test('a first run that finds no descriptor free says so, and the next one works', async () => {
  const node = [process.execPath, '--input-type=module', '-e', host]
  const { stdout } = await promisify(execFile)('/bin/sh', ['-c', 'ulimit -n 512 && exec "$@"', 'sh', ...node])
  expect(JSON.parse(stdout)).toEqual([
    {
      kind: 'worker-exit',
      message: "the run's process could not be started: the host has too many open files (EMFILE)",
    },
    1,
  ])
})
