import { once } from 'node:events'
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { pathToFileURL } from 'node:url'
import { describe, expect, onTestFinished, test } from 'vitest'
import { PLACES, plugin, toolOf, withPackages } from './with-packages.js'

const version = expect.any(String)

// Results are returned as they come, so one with an undefined member or a class's instance in it fails.
describe.each(PLACES)('the services as a half in the %s sees them, without inject:', halves => {
  async function opened() {
    const made = await withPackages({ halves, mode: 'workspace-write' })
    async function attempt(body) {
      const prelude = `const [fs, shell, subprocess, policy, web] = ['fs', 'shell', 'subprocess', 'sandboxPolicy', 'web'].map(name => ctx.get(name))
        const codeOf = work => work.then(() => 'accepted', error => error instanceof Error && error.code)`
      await made.start(plugin(toolOf('attempt', `async (args, exec) => { ${prelude}\n${body} }`)))
      const result = await made.chat.call('attempt')
      return result.isError ? result.text : result.value
    }
    return { ...made, attempt, at: name => join(made.workspace, name) }
  }

  test('fs', async () => {
    const { attempt, at } = await opened()
    mkdirSync(at('sub'))
    symlinkSync('sub', at('link'))
    const target = { targetKey: at('sub/a'), displayPath: at('sub/a') }
    expect(
      await attempt(`const t = await fs.resolve('sub/a', { cwd: exec.agent.session.header.cwd, signal: exec.signal })
        const absent = typeof (await fs.stat(t))
        const made = await fs.writeText(t, 'a a', { kind: 'createIfAbsent' }, undefined, policy.resolve({ session: exec.agent.session }))
        const edited = await fs.editText(t, { oldString: 'a', newString: 'b', replaceAll: true }, { kind: 'replaceIfVersion', version: made.version })
        const [bytes, sub] = [await fs.readBytes(t, undefined, 3), await fs.resolve('sub')]
        const listed = await fs.listDir(sub)
        return [t, absent, made, edited, await fs.stat(t), await fs.stat(sub), await fs.lstat('link'), await fs.readText(t), listed,
          bytes instanceof Uint8Array && listed instanceof Array && made instanceof Object,
          fs.processPath(t), fs.fileUrl(t), fs.contains(sub, t), fs.contains(t, sub)]`),
    ).toMatchObject([
      target,
      'undefined',
      { operation: 'create', version, before: null, after: 'a a' },
      { operation: 'update', version, before: 'a a', after: 'b b' },
      { type: 'file', size: 3, version },
      { type: 'directory', version },
      { type: 'other', version },
      'b b',
      [{ name: 'a', type: 'file', target, size: 3, version }],
      true,
      at('sub/a'),
      pathToFileURL(at('sub/a')).href,
      true,
      false,
    ])
  })

  test('the errors of fs', async () => {
    const { attempt, at } = await opened()
    writeFileSync(at('a'), 'x x')
    writeFileSync(at('binary'), Buffer.of(1, 0, 0, 2))
    const calls = {
      "readText('none')": 'FS_NOT_FOUND',
      "listDir('none')": 'FS_NOT_FOUND',
      "listDir('a')": 'FS_NOT_DIRECTORY',
      "readText('binary')": 'FS_NOT_TEXT',
      "readText('.')": 'FS_NOT_REGULAR_FILE',
      "readBytes('a', undefined, 2)": 'FS_TOO_LARGE',
      "writeText('../out', '', undefined, undefined, { mode: 'danger-full-access' })": 'FS_SANDBOX_DENIED',
      "writeText('b', '', undefined, undefined, { mode: 'read-only' })": 'FS_SANDBOX_DENIED',
      "writeText('a', '', { kind: 'replaceIfVersion', version: 'old' })": 'FS_STALE_VERSION',
      "writeText('a', '', { kind: 'createIfAbsent' })": 'FS_NOT_OBSERVED',
      "writeText('binary', '', { kind: 'createIfAbsent' })": 'FS_NOT_OBSERVED',
      "editText('a', { oldString: 'x', newString: '', replaceAll: false })": 'FS_AMBIGUOUS_EDIT',
      "editText('a', { oldString: 'y', newString: '' })": 'FS_EDIT_NOT_FOUND',
      "readText('a', AbortSignal.abort())": 'FS_ABORTED',
    }
    const all = Object.keys(calls).map(call => `codeOf(fs.${call})`)
    expect(await attempt(`return Promise.all([${all.join()}])`)).toEqual(Object.values(calls))
  })

  test('shell and sandboxPolicy', async () => {
    const { attempt, workspace } = await opened()
    const output = (text, truncated = false) => ({ text, truncated })
    expect(
      await attempt(`const spec = shell.resolve({ command: 'cat; echo "$A" >&2; exit 3', workdir: policy.workspaceRoot, stdin: 'in',
          env: { A: 'a' }, signal: exec.signal, timeoutMs: undefined, sandboxPolicy: policy.resolve({ mode: 'danger-full-access' }) })
        const job = shell.start(shell.resolve({ command: 'echo out' }))
        const status = job.status
        await job.done
        return [await shell.run(spec), await shell.run(shell.resolve({ command: 'sleep 300', timeoutMs: 50 })),
          status, job.status, job.exitCode, job.signal, job.readOutput(), policy.defaultMode, policy.resolve()]`),
    ).toEqual([
      {
        exitCode: 3,
        signal: null,
        timedOut: false,
        aborted: false,
        timeoutMs: 120_000,
        stdout: output('in'),
        stderr: output('a\n'),
      },
      {
        exitCode: null,
        signal: 'SIGKILL',
        timedOut: true,
        aborted: false,
        timeoutMs: 50,
        stdout: output(''),
        stderr: output(''),
      },
      'running',
      'completed',
      0,
      null,
      { delta: 'out\n', lossy: false },
      'workspace-write',
      { mode: 'workspace-write', workspaceRoot: workspace },
    ])
  })

  test.each(['', 'nohup'])('subprocess %s', async prefix => {
    const { attempt } = await opened()
    expect(
      await attempt(`const argv = [...${JSON.stringify(prefix ? [prefix] : [])}, await subprocess.resolveExecutable('cat')]
        const spec = { argv, cwd: policy.workspaceRoot, graceMs: 1000, signal: exec.signal, env: { GONE: undefined } }
        const kept = subprocess.spawn({ ...spec, stdio: { stdin: { data: 'é' }, stdout: { maxBytes: 100 }, stderr: { maxBytes: 100 } } })
        const piped = subprocess.spawn({ ...spec, stdio: { stdin: 'pipe', stdout: 'pipe', stderr: 'inherit' } })
        piped.stdin.write('ping')
        const chunk = await new Promise(resolve => piped.stdout.once('data', resolve))
        piped.terminate()
        return [kept.pid > 0, await kept.done, kept.collected.stdout.readFrom(0), kept.collected.stderr.readFrom(0).text,
          chunk instanceof Uint8Array, new TextDecoder().decode(chunk), chunk.toString('utf8'), await piped.waitForExit(), (await piped.done).signal]`),
    ).toEqual([
      true,
      { exitCode: 0, signal: null },
      { text: 'é', nextOffset: 2, lossy: false },
      '',
      true,
      'ping',
      'ping',
      true,
      'SIGTERM',
    ])
  })

  test('web', async () => {
    const server = createServer((request, response) => {
      response.writeHead(201, { 'content-type': 'application/json' })
      void text(request).then(body =>
        response.end(`${request.method} ${request.headers.authorization} ${body}`),
      )
    }).listen(0, '127.0.0.1')
    await once(server, 'listening')
    onTestFinished(() => server.close().closeAllConnections())
    const url = `http://127.0.0.1:${server.address().port}/`
    const { attempt } = await opened()
    expect(
      await attempt(
        `return web.fetch({ url: '${url}', method: 'post', headers: { Authorization: 'a' }, body: '{}' }, exec.signal)`,
      ),
    ).toEqual({
      url,
      statusCode: 201,
      headers: expect.objectContaining({ 'content-type': 'application/json' }),
      body: { kind: 'text', content: 'POST a {}' },
      truncated: false,
    })
  })
})
