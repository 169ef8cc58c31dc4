import { once } from 'node:events'
import { createServer } from 'node:http'
import { expect, onTestFinished, test } from 'vitest'
import { BoundedOutput } from '../src/shell/output.js'
import { backends, opened } from './opened.js'

const unconfined = () => opened({ mode: 'full-access' })
const notUtf8 = stream =>
  `warn: ${stream} has U+FFFD, which stands in for bytes that are not UTF-8. To get them unchanged, pipe the output through base64 or iconv.`

test('calls with nothing unusual log nothing', async () => {
  const { ctx, logs } = await unconfined()
  const sandboxPolicy = ctx.sandboxPolicy.resolve()
  const spec = ctx.bash.resolve({
    command: `printf '\\357\\277\\275é'`,
    env: { A_1: 'a' },
    sandboxPolicy,
    label: undefined,
  })
  await ctx.bash.run(spec)
  const background = ctx.bash.start(spec)
  await background.done
  expect(background.readOutput().delta).toBe('\ufffdé')
  await ctx.subprocess.spawn({ argv: ['true'], stdio: { stdout: 'ignore' } }).done
  expect(logs).toEqual([])
})

test('an option that is ignored or capped is named in the log, once', async () => {
  const { ctx, logs } = await unconfined()
  for (const _ of [1, 2]) await ctx.bash.run({ command: 'true', cwd: 'sub', timeoutMs: 900_000 })
  await ctx.bash.start({ command: 'true', timeoutMs: 5 }).done
  await ctx.subprocess.spawn({ argv: ['true'], timeoutMs: 5, stdio: { out: 'pipe' } }).done
  ctx.timer.timeout(() => {}, 1, 'argument')()
  expect(logs).toEqual([
    'warn: bash.run ignored "cwd". It takes only command, workdir, timeoutMs, stdoutMaxBytes, stdin, env, signal, sandboxPolicy.',
    'warn: timeoutMs 900000 was capped at 600000. Split work that takes longer into several commands.',
    'warn: bash.start ignored timeoutMs: a background command has no time limit. Call kill(), or use bash.run.',
    'warn: subprocess.spawn ignored "timeoutMs". It takes only argv, cwd, stdio, graceMs, signal, env, sandboxPolicy.',
    'warn: subprocess.spawn stdio ignored "out". It takes only stdin, stdout, stderr.',
    'warn: timer.timeout ignored the arguments after the delay, and does not pass them to the callback. Use a closure.',
  ])
})

test.each([
  ['bash.run', (ctx, command, env) => ctx.bash.run({ command, env })],
  [
    'bash.start',
    async (ctx, command, env) => {
      const started = ctx.bash.start({ command, env })
      await started.done
      started.readOutput()
    },
  ],
  [
    'subprocess.spawn',
    async (ctx, command, env) => {
      const { done, collected } = ctx.subprocess.spawn({ argv: ['sh', '-c', command], env })
      await done
      for (const output of [collected.stdout, collected.stderr]) output.readFrom(0)
    },
  ],
])('%s warns of a variable that a shell may drop, and of output that is not UTF-8', async (_method, run) => {
  const { ctx, logs } = await unconfined()
  await run(ctx, `printf 'caf\\351 '; printf '\\351 ' >&2`, { 'MY-VAR': 'a' })
  expect(logs).toEqual([
    'warn: The variables "MY-VAR" may not reach the command: /bin/sh starts it, and can drop a name that is not letters, digits and _. Set such a variable with the env command instead.',
    notUtf8('stdout'),
    notUtf8('stderr'),
  ])
})

test('a character that the bound on output splits does not count as invalid, and a stray byte does', () => {
  const isInvalid = bytes => {
    const output = new BoundedOutput(10)
    output.add(bytes)
    let invalid = false
    output.read(() => (invalid = true))
    return invalid
  }
  expect(isInvalid(Buffer.from('€'.repeat(20)))).toBe(false)
  expect(isInvalid(Buffer.concat([Buffer.from('€'.repeat(20)), Buffer.of(0xff)]))).toBe(true)
})

test.runIf(backends.length > 0)('a policy that a command does not follow is named in the log', async () => {
  const { ctx, logs } = await opened()
  ctx.bash.resolve({ command: 'true', sandboxPolicy: { mode: 'read-only', workspaceRoot: 'sub' } })
  ctx.bash.resolve({ command: 'true', sandboxPolicy: { mode: 'danger-full-access' } })
  await ctx.subprocess.spawn({ argv: ['true'], sandboxPolicy: { workspaceRoot: 'sub' } }).done
  expect(logs).toEqual([
    "warn: bash.resolve was asked for danger-full-access, and uses the chat's workspace-write: a policy can only narrow.",
    "warn: subprocess.spawn ignored the policy's workspaceRoot: a command is held to the policy's mode, in the chat's whole workspace.",
  ])
})

test("the web service logs the options that it ignores, and the request's notices", async () => {
  const server = createServer((_, response) => response.end()).listen(0, '127.0.0.1')
  await once(server, 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  const { ctx, logs } = await unconfined()
  await ctx.web.fetch(`http://127.0.0.1:${server.address().port}/`, {
    method: 'POST',
    body: '{}',
    redirect: 'manual',
  })
  expect(logs).toEqual([
    'warn: web.fetch ignored "redirect". It takes only url, method, headers, body, signal.',
    'warn: The request has a body and no Content-Type, so it was sent as text/plain. Set that header if the body is JSON or a form.',
  ])
})
