import { chmodSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createConfinement } from '@oda/confinement'
import { afterAll, describe, expect, test } from 'vitest'
import { createCodeRunner } from '../src/index.js'

const folder = realpathSync(mkdtempSync(join(tmpdir(), 'oda-denials-')))
const workspace = join(folder, 'workspace')
const token = join(folder, 'token')
mkdirSync(join(workspace, 'shut'), { recursive: true })
chmodSync(join(workspace, 'shut'), 0o555)
writeFileSync(token, 'secret', { mode: 0o400 })
writeFileSync(join(workspace, 'locked'), '', { mode: 0o444 })
writeFileSync(join(workspace, 'private'), '', { mode: 0o000 })
writeFileSync(join(workspace, 'script.sh'), 'true', { mode: 0o644 })
writeFileSync(join(workspace, 'log'), "EROFS: read-only file system, open 'x'\ncp: x: Permission denied\n")
afterAll(() => rmSync(folder, { recursive: true }))

const scope = `const fs = require('node:fs'), cp = require('node:child_process'), { once } = require('node:events')
  const log = fs.readFileSync('log', 'utf8'), inherit = { stdio: 'inherit' }
  const attempt = work => { try { work() } catch {} }\n`
const usable = (await createConfinement().survey()).filter(report => report.usable)

describe.each(usable.map(report => report.backend))('under %s', backend => {
  const runner = createCodeRunner({ backend, limits: { spares: 0 } })
  afterAll(() => runner.close())
  const fail = () => Promise.reject(new Error('EROFS: read-only file system; x: Permission denied'))
  const run = (program: string, request = {}) =>
    runner.run({ program: scope + program, workspace, bindings: { tools: { fail } }, ...request })

  test('words that a program prints, reads or passes on are no denial', async () => {
    const { sandbox, failure } = await run(`
      console.log("cp: x: Read-only file system"); console.error(log)
      process.stdout.write(log); process.stderr.write(log); fs.writeSync(2, log)
      console.log(String(cp.execSync('cat log 2>&1')))
      cp.execSync('echo "cp: x: Read-only file system" >&2; ls')
      cp.spawnSync('sh', ['-c', 'grep -E "EROFS|denied" log >&2; exit 1'])
      await once(cp.exec('cat log; ls missing'), 'close')
      await tools.fail()`)
    expect(failure?.message).toMatch(/^ToolCallError: EROFS/)
    expect(sandbox.denied).toBe(false)
  })

  test('words that a command shows on inherited streams are no denial', async () => {
    const { sandbox, logs } = await run(`cp.spawnSync('cat', ['log'], inherit)
      attempt(() => cp.execSync('cat log >&2; false', inherit))`)
    expect([logs.length, sandbox.denied]).toEqual([4, false])
  })

  test("what a file's own permissions refuse is no denial", async () => {
    const { sandbox, value } = await run(
      `const works = [() => fs.writeFileSync('locked', ''), () => fs.readFileSync('private'), () => fs.mkdirSync('shut/a')]
      const commands = ['echo > locked', 'cat private', 'touch shut/a', './script.sh']
      return [
        ...works.map(work => { try { work() } catch (error) { return error.code } }),
        ...commands.map(line => /Permission denied/.test(cp.spawnSync(line, { shell: true }).stderr)),
      ]`,
      { mode: 'workspace-write' },
    )
    expect(value).toEqual(['EACCES', 'EACCES', 'EACCES', true, true, true, true])
    expect(sandbox.denied).toBe(false)
  })

  test.each([
    "attempt(() => fs.chmodSync('log', 0o600))",
    "attempt(() => fs.rmSync('log'))",
    "cp.execSync('touch a || true')",
    "attempt(() => cp.execSync('touch a 2>&1 | tail -1'))",
    "cp.spawnSync('mkdir', ['a'], inherit)",
    "await once(cp.spawn('touch a 2>&1', { shell: true, ...inherit }), 'close')",
    `const { Worker } = require('node:worker_threads')
      await once(new Worker("require('fs').mkdirSync('a')", { eval: true }), 'error')`,
  ])('a real denial counts: %s', async program => {
    expect(await run(program)).toMatchObject({ sandbox: { denied: true } })
  })

  test.runIf(backend === 'landlock')('a hidden file that is not writable still counts', async () => {
    const { sandbox } = await run("attempt(() => fs.readFileSync('../token'))", { hidden: [token] })
    expect(sandbox.denied).toBe(true)
  })
})
