import { execFileSync } from 'node:child_process'
import { closeSync, constants, existsSync, openSync } from 'node:fs'
import { text } from 'node:stream/consumers'
import { defaultCatalog, Refusal } from '@oda/error-catalog'
import { describe, expect, test } from 'vitest'
import { backends, opened, settings } from './opened.js'
import { codeOf } from './sandbox.js'

/** Opening a pipe to write without waiting fails once no process has it open to read. */
function isHeld(pipe: string) {
  try {
    closeSync(openSync(pipe, constants.O_WRONLY | constants.O_NONBLOCK))
    return true
  } catch {
    return false
  }
}

const patiently = { timeout: 15_000 }

describe.each(settings)('in $mode with the backend $backend', setting => {
  test('a command gets its folder, input and variables, and can open the standard streams by name', async () => {
    const { ctx, at } = await opened({ ...setting, tree: { 'sub/a': '' } })
    const { resolve, run } = ctx.shell
    const command =
      'pwd; cat /dev/stdin >/dev/stdout; echo "$A" >/dev/stderr; echo b >>/dev/stderr; sleep 300 & exit 7'
    expect(
      await run(resolve({ command, workdir: 'sub', stdin: 'é', env: { A: '$(a)' }, timeoutMs: 1e9 })),
    ).toEqual({
      exitCode: 7,
      signal: null,
      timedOut: false,
      aborted: false,
      timeoutMs: 600_000,
      stdout: { text: `${at('sub')}\né`, truncated: false },
      stderr: { text: '$(a)\nb\n', truncated: false },
    })
  })

  test('no output is lost to a background child, unread input, a bare PATH or a signal', async () => {
    const { run } = (await opened(setting)).ctx.bash
    const large = await run({
      command: 'setsid sleep 300 & seq 200000',
      stdoutMaxBytes: 2e6,
      stdin: 'x'.repeat(1e6),
    })
    expect([large.exitCode, large.stdout.text.length, large.stderr.text]).toEqual([0, 1_288_895, ''])
    expect((await run('seq 200000')).stdout.truncated).toBe(true)
    expect((await run({ command: 'echo $PATH', env: { PATH: '/nowhere' } })).stdout.text).toMatch(
      /^\/nowhere/,
    )
    expect(await run('echo a; kill -TERM $$')).toMatchObject({
      signal: 'SIGTERM',
      stdout: { text: 'a\n' },
      stderr: { text: '' },
    })
  })

  test('a background command shows its progress and can be killed', async () => {
    const { start } = (await opened(setting)).ctx.bash
    const job = start('echo a; sleep 300')
    await expect.poll(() => job.readOutput(), patiently).toEqual({ delta: 'a\n', lossy: false })
    expect([job.status, job.readOutput().delta, job.kill(), job.kill()]).toEqual(['running', '', true, false])
    await job.done
    expect([job.status, job.exitCode, job.signal]).toEqual(['killed', null, 'SIGKILL'])
    const short = start({ command: 'printf 12345; echo e >&2; exit 2', stdoutMaxBytes: 2 })
    await short.done
    expect([short.status, short.exitCode, short.readOutput()]).toEqual([
      'completed',
      2,
      { delta: '45\n[stderr]\ne\n', lossy: true },
    ])
  })

  test('a subprocess takes every form of stdio', async () => {
    const { ctx, logs } = await opened(setting)
    const { spawn } = ctx.subprocess
    const collecting = spawn({
      argv: ['sh', '-c', 'cat; printf "x\\ny" >&2'],
      stdio: { stdin: { data: 'aéé' }, stdout: { maxBytes: 3 }, stderr: 'inherit' },
    })
    expect(await collecting.done).toEqual({ exitCode: 0, signal: null })
    expect(collecting.collected.stdout.readFrom(0)).toEqual({ text: 'é', nextOffset: 5, lossy: true })
    expect(logs).toEqual(['warn: x', 'warn: y'])

    const piped = spawn({ argv: ['cat'], stdio: { stdin: 'pipe', stdout: 'pipe' } })
    piped.stdin.end('read after the exit')
    expect(await piped.waitForExit()).toBe(true)
    expect(await text(piped.stdout)).toBe('read after the exit')

    const listened = spawn({
      argv: ['seq', '200000'],
      stdio: { stdin: { data: 'x'.repeat(1e6) }, stdout: 'pipe' },
    })
    let bytes = 0
    listened.stdout.on('data', (chunk: Buffer) => (bytes += chunk.length))
    await listened.done
    expect(bytes).toBe(1_288_895)
  })

  test('terminate asks first, and kills after the grace', async () => {
    const { spawn } = (await opened(setting)).ctx.subprocess
    for (const [trap, graceMs, exit] of [
      ['exit 5', 60_000, { exitCode: 5, signal: null }],
      ['', 20, { exitCode: null, signal: 'SIGKILL' }],
    ] as const) {
      const child = spawn({ argv: ['bash', '-c', `trap '${trap}' TERM; sleep 300 & echo up; wait`], graceMs })
      await expect.poll(() => child.collected.stdout.readFrom(0).text, patiently).toBe('up\n')
      expect(await child.waitForExit(AbortSignal.abort())).toBe(false)
      child.terminate()
      expect(await child.done).toEqual(exit)
    }
  })

  test('when a stop returns, every process is gone, detached ones too, and no more can start', async () => {
    const { ctx, at, stop, scope, read } = await opened(setting)
    const pipes = ['run', 'start', 'spawn'].map(at)
    execFileSync('mkfifo', pipes)
    const holding = (pipe: string) => `trap '' TERM; setsid sleep 300 5<>${pipe} & sleep 300`
    const result = ctx.bash.run(holding('run'))
    ctx.bash.start(holding('start'))
    ctx.subprocess.spawn({
      argv: ['bash', '-c', holding('spawn')],
      graceMs: 600_000,
      stdio: { stdout: 'pipe' },
    })
    await expect.poll(() => pipes.map(isHeld), patiently).toEqual([true, true, true])
    scope.defer(() => ctx.bash.run('echo bye > note'))
    await stop()
    expect([pipes.map(isHeld), (await result).aborted, read('note')]).toEqual([
      [false, false, false],
      true,
      'bye\n',
    ])
    expect(await codeOf(ctx.bash.run('true'))).toBe('SERVICE_STOPPED')
    expect(() => ctx.bash.start('true')).toThrow('its package has stopped')
    expect(() => ctx.subprocess.spawn({ argv: ['true'] })).toThrow('its package has stopped')
  })
})

test('what cannot start says why, and may be ignored', async () => {
  const { subprocess, bash } = (await opened({ mode: 'full-access' })).ctx
  subprocess.spawn({ argv: ['oda-missing'], stdio: { stdin: 'pipe', stdout: 'pipe' } }).stdin.end('x')
  subprocess.spawn({ argv: ['true'], cwd: 'missing', stdio: { stderr: 'pipe' } })
  expect(await codeOf(subprocess.spawn({ argv: ['oda-missing'] }).done)).toBe('SUBPROCESS_NOT_FOUND')
  expect(await codeOf(subprocess.spawn({ argv: ['true'], cwd: 'missing' }).done)).toBe('SUBPROCESS_FAILED')
  expect(await codeOf(subprocess.resolveExecutable('oda-missing'))).toBe('SUBPROCESS_NOT_FOUND')
  expect(await subprocess.resolveExecutable('sh')).toMatch(/^\/.*\/sh$/)
  expect(await codeOf(bash.run({ command: 'true', workdir: 'missing' }))).toBe('BASH_FAILED')
  const job = bash.start({ command: 'true', workdir: 'missing' })
  await job.done
  expect([job.status, job.readOutput().delta]).toEqual(['killed', expect.stringContaining('ENOENT')])
  expect(() => subprocess.spawn({ argv: 'ls -l' })).toThrow(
    'subprocess.spawn was refused: argv: expected an array of the program and its arguments.',
  )
})

test.each(backends.slice(0, 1))(
  'under %s a hand-made spec narrows the mode and never widens it',
  async () => {
    const { ctx, at, root } = await opened()
    const wide = { mode: 'danger-full-access', workspaceRoot: root }
    await ctx.bash.run({ command: 'touch in ../out', sandboxPolicy: wide })
    await ctx.bash.start({ command: 'touch ../out', sandboxPolicy: wide }).done
    await ctx.bash.run({ command: 'touch narrow', sandboxPolicy: { mode: 'read-only' } })
    await ctx.bash.start({ command: 'touch narrow', sandboxPolicy: { mode: 'read-only' } }).done
    expect(['in', '../out', 'narrow'].map(path => existsSync(at(path)))).toEqual([true, false, false])
  },
)

test('without a backend the services open, and every way to run something is refused', async () => {
  const refusal = new Refusal(defaultCatalog, 'SANDBOX_UNAVAILABLE', { mode: 'workspace-write', reasons: [] })
  const { ctx } = await opened({
    confinement: { prepare: () => Promise.reject(refusal), survey: async () => [] },
  })
  await expect(ctx.bash.run('true')).rejects.toBe(refusal)
  expect(() => ctx.bash.start('true')).toThrow(refusal)
  expect(() => ctx.subprocess.spawn({ argv: ['true'] })).toThrow(refusal)
})
