import { execFileSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { describe, expect, test } from 'vitest'
import { tempFolder } from '../../../test/temp-folder.js'
import { oda, serve } from './support.js'

const example = name => fileURLToPath(new URL(`../../../examples/packages/${name}`, import.meta.url))

async function newPackage() {
  const cwd = tempFolder()
  expect((await oda(['package', 'new', 'my tôols'], { cwd })).status).toBe(0)
  writeFileSync(join(cwd, 'a.txt'), 'one two three')
  const path = file => join(cwd, 'my tôols', file)
  const check = () => oda(['package', 'check', 'my tôols'], { cwd })
  const run = (code, ...flags) => oda(['run', '--package', 'my tôols', '-e', code, ...flags], { cwd })
  return { cwd, path, check, run }
}

describe('a package folder', () => {
  test('is made, checked and used with no question, and never overwritten', async () => {
    const { cwd, check, run } = await newPackage()
    expect(await check()).toEqual({ status: 0, stdout: 'my tôols starts.\nTools: count_words\n', stderr: '' })
    expect((await run('return tools.count_words({ path: "a.txt" })')).stdout).toBe('3\n')
    expect((await oda(['package', 'new', 'my tôols'], { cwd })).stderr).toContain('it is not empty')
  })

  test('saved with UTF-16, CRLF and comments reads like a clean one, and its log stays off stdout', async () => {
    const { path, run } = await newPackage()
    const resave = (file, change) =>
      writeFileSync(
        path(file),
        `\ufeff${change(readFileSync(path(file), 'utf8')).replaceAll('\n', '\r\n')}`,
        'utf16le',
      )
    resave('oda-package.json', text => `// Mine\n${text.replace('"\n}', '",\n}')}`)
    resave('host.js', text => `#!/usr/bin/env node\nconsole.log('started')\n${text}`)
    expect(await run('return tools.count_words({ path: "a.txt" })')).toEqual({
      status: 0,
      stdout: '3\n',
      stderr: expect.stringContaining('started'),
    })
  })

  test.each([
    ['host.js', 'const n: number = 1', 'dynamic package "host" failed to parse'],
    ['browser.js', 'return <p />', 'dynamic package "browser" failed to parse'],
    ['host.js', 'const n = 1', 'did you forget `return`?'],
    [
      'oda-package.json',
      '{\n  "formatVersion": 2\n}',
      'oda-package.json:2:3: formatVersion: this Oda reads format version 1',
    ],
    [
      'oda-package.json',
      '{\n  "name": "a"\n  "purpose": "b" }',
      'oda-package.json:3:3: not valid JSON: comma expected',
    ],
  ])('with a bad %s fails its check: %j', async (file, text, message) => {
    const { path, check } = await newPackage()
    writeFileSync(path(file), text)
    expect(await check()).toEqual({ status: 1, stdout: '', stderr: expect.stringContaining(message) })
  })

  test.each([
    [
      'a throw',
      'return { apply() {\n  throw new Error("late") } }',
      'failed to start: late (at host.js:2:9)',
    ],
    [
      'a rejection',
      'return { apply() {\n  Promise.reject(new Error("late")) } }',
      'error: late (at host.js:2:18)',
    ],
  ])('fails its check with the place of %s', async (_, host, message) => {
    const { path, check } = await newPackage()
    writeFileSync(path('host.js'), host)
    expect(await check()).toMatchObject({ status: 1, stderr: expect.stringContaining(message) })
  })

  test('cannot be changed by the tools of a run that loaded it', async () => {
    const { path, run } = await newPackage()
    const code = 'await tools.write_file({ path: "my tôols/host.js", content: "changed" })'
    expect((await run(code, '--mode', 'workspace-write')).status).toBe(1)
    expect(readFileSync(path('host.js'), 'utf8')).toContain('count_words')
  })
})

describe('the examples', () => {
  const use = async (name, code, cwd) =>
    (await oda(['run', '--package', example(name), '-e', code], { cwd })).stdout

  test('outline lists headings', async () => {
    const cwd = tempFolder()
    writeFileSync(join(cwd, 'a.md'), '# A\n```\n# not one\n```\n## B\n')
    expect(JSON.parse(await use('outline', 'return tools.outline({ path: "a.md" })', cwd))).toEqual([
      { level: 1, title: 'A', line: 1 },
      { level: 2, title: 'B', line: 5 },
    ])
  })

  test('git-hotspots counts the commits that git reports', async () => {
    const cwd = tempFolder()
    // A stand-in for git, which a machine with only Node does not have.
    writeFileSync(join(cwd, 'git'), "#!/bin/sh\nprintf 'a.ts\\0b.ts\\0b.ts\\0'\n", { mode: 0o755 })
    const args = ['run', '--package', example('git-hotspots'), '-e', 'return tools.git_hotspots({ top: 1 })']
    const { stdout } = await oda(args, { env: { PATH: `${cwd}:${process.env.PATH}` } })
    expect(JSON.parse(stdout)).toEqual([{ path: 'b.ts', commits: 2 }])
  })

  test('site-watch keeps checking', async () => {
    const code = `await tools.watch_site({ url: '${await serve()}', everySeconds: 1 })
      for (;;) {
        const [{ checks }] = await tools.site_report()
        if (checks.length > 1) return checks[1].note
        await new Promise(done => setTimeout(done, 100))
      }`
    expect(await use('site-watch', code)).toBe('status 200\n')
  })

  test('pnpm start surveys the repository, and takes a package from define to stop', () => {
    const output = execFileSync(process.execPath, ['--import', 'tsx', 'examples/start.ts'], {
      encoding: 'utf8',
    })
    expect(output).toMatch(/@oda\/code-runner +\d+[^]*\| `run_code` \|[^]*\| run_code \|[^]*is stopped\./)
  })
})
