import { createConfinement } from '@oda/confinement'
import { describe, expect, test } from 'vitest'
import { createShell } from '../src/index.js'
import { opened } from './opened.js'
import { sandbox } from './sandbox.js'

const PASSED =
  'The command was killed (worker-exit): it passed the limit on processes at one time (limits.processes: 2, its own included). Start fewer at once.'
const THREE = 'sleep 10 & sleep 10 & wait'
const real = createConfinement()
const confinement = { ...real, prepare: access => real.prepare({ ...access, processes: 2 }) }

describe.runIf(process.platform === 'linux')('a command that passes a cap', () => {
  test.each([
    ['subprocess.spawn', ctx => ctx.subprocess.spawn({ argv: ['sh', '-c', THREE] }).done],
    ['bash.run', ctx => ctx.bash.run(THREE)],
    [
      'bash.start',
      async ctx => {
        const started = ctx.bash.start(THREE)
        await started.done
        return started
      },
    ],
  ])("of %s is killed, and the package's log says why", async (_, start) => {
    const { ctx, logs } = await opened({ confinement })
    const result = await start(ctx)
    expect(result).toMatchObject({ exitCode: null, signal: 'SIGKILL' })
    expect(result).not.toHaveProperty('passed')
    expect(logs).toEqual([`warn: ${PASSED}`])
  })

  test('says so on stderr if its caller takes no notices', async () => {
    const shell = createShell({ access: sandbox().access, confinement })
    expect((await shell.run({ command: THREE })).stderr.text).toBe(`${PASSED}\n`)
  })
})
