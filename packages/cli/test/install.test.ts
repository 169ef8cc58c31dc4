import { spawnSync } from 'node:child_process'
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { tempFolder } from '../../../test/temp-folder.js'
import { backends, installIn } from './support.js'

/** A project with nothing but the command in its `node_modules`. */
function install() {
  const project = tempFolder()
  const home = installIn(project)
  const compiled = join(home, 'dist/compiled')
  function oda(...args) {
    const { status, stdout, stderr } = spawnSync(process.execPath, [join(home, 'bin/oda.js'), ...args], {
      cwd: project,
      env: { PATH: process.env.PATH, XDG_CONFIG_HOME: tempFolder(), XDG_STATE_HOME: tempFolder() },
      encoding: 'utf8',
    })
    return { status, stdout, stderr }
  }
  return {
    project,
    home,
    compiled,
    oda,
    valueOf: (code, ...flags) => JSON.parse(oda('run', '--json', '-e', code, ...flags).stdout).value.value,
    cache: () => join(compiled, 'oda.cjs', `run-${process.version}-${process.arch}`),
  }
}

test('the command needs no package but the native ones', () => {
  const { project, oda, valueOf } = install()
  writeFileSync(join(project, 'notes.txt'), 'a needle\n')
  expect(oda('package', 'new', 'mine').status).toBe(0)
  expect(oda('package', 'check', 'mine').status).toBe(0)
  expect(oda('doctor').status).toBe(0)
  expect(oda('tools', 'search').stdout).toContain('search_files')
  expect(valueOf('return await tools.search_files({ pattern: "ne+dle", glob: "*.txt" })')).toEqual([
    { path: 'notes.txt', line: 1, text: 'a needle' },
  ])
  const parsedApart = `return ${'['.repeat(300)}7${']'.repeat(300)}.flat(Infinity) // ${'x'.repeat(100_000)}`
  expect(valueOf(parsedApart)).toEqual([7])
})

test('compiled code is kept by the first run and used as it is by the next', () => {
  const { oda, valueOf, cache } = install()
  oda('run', '--help')
  expect(existsSync(cache())).toBe(false)
  expect(valueOf('return 1')).toBe(1)
  const { ino } = statSync(cache())
  expect(valueOf('return 2')).toBe(2)
  expect(statSync(cache()).ino).toBe(ino)
})

test.each([
  ['empty', () => Buffer.alloc(0)],
  ['cut short', bytes => bytes.subarray(0, bytes.length >> 1)],
  ['overwritten in the middle', bytes => bytes.fill(0xff, 4096, bytes.length >> 1)],
])('compiled code that is %s is replaced', (_, damage) => {
  const { valueOf, cache } = install()
  valueOf('return 1')
  const damaged = damage(readFileSync(cache()))
  writeFileSync(cache(), damaged)
  expect(valueOf('return 2')).toBe(2)
  expect(readFileSync(cache()).equals(damaged)).toBe(false)
})

test('code compiled from another build of the same length is not used', () => {
  const { home, oda } = install()
  expect(oda('--help').stdout).toContain('Exit status: 0')
  const script = join(home, 'dist/oda.cjs')
  writeFileSync(script, readFileSync(script, 'utf8').replace('Exit status: 0', 'Exit number: 0'))
  expect(oda('--help').stdout).toContain('Exit number: 0')
})

test('the command works where it cannot keep compiled code', () => {
  const { compiled, oda } = install()
  writeFileSync(compiled, '')
  expect(oda('run', '-e', 'return 1')).toMatchObject({ status: 0, stderr: '' })
})

test.each(backends)('under %s, a program cannot write compiled code unless Oda has warned of it', backend => {
  const { home, compiled, oda, cache } = install()
  mkdirSync(dirname(cache()), { recursive: true })
  const paths = JSON.stringify([cache(), join(compiled, 'new'), 'own.txt'])
  const code = `return ${paths}.map(path => {
    try { require('node:fs').writeFileSync(path, ''); return 'written' } catch { return 'denied' }
  })`
  const { stdout, stderr } = oda(
    'run',
    '--json',
    '-e',
    code,
    '--mode',
    'workspace-write',
    '--backend',
    backend,
  )
  if (backend === 'landlock') {
    expect(stderr).toContain(
      `Landlock cannot keep ${join(home, '../..')} read-only inside a writable workspace.`,
    )
  } else expect(JSON.parse(stdout).value.value).toEqual(['denied', 'denied', 'written'])
})

test('the command works for a user who has no home folder', () => {
  const { project, home } = install()
  const preload = join(project, 'homeless.cjs')
  writeFileSync(
    preload,
    "require('node:os').homedir = () => { throw new Error('uv_os_homedir returned ENOENT') }",
  )
  writeFileSync(join(project, 'oda.json'), '{ "hidden": ["~/.ssh"] }')
  const args = ['--require', preload, join(home, 'bin/oda.js'), 'run', '--json', '-e', 'return 1']
  // Root would make the folder that stands for no home, and leave it on this computer.
  const own = join(project, 'own')
  const env = process.getuid() === 0 ? { XDG_CONFIG_HOME: own, XDG_STATE_HOME: own } : {}
  for (const config of [[], ['--config', 'oda.json']]) {
    const ran = spawnSync(process.execPath, [...args, ...config], { cwd: project, env, encoding: 'utf8' })
    expect(JSON.parse(ran.stdout || '{}').value?.value, ran.stderr).toBe(1)
  }
})

test("a failure shows no frame of the command's own", () => {
  const { project, oda } = install()
  const failed = oda('run', '-e', 'function fail() { throw new Error("no") }\nfail()').stdout
  expect(failed.match(/^ +at .*/gm)).toEqual(['    at fail (program.ts:1:25)', '    at program.ts:2:1'])
  oda('package', 'new', 'mine')
  const host = `return { apply(ctx) { ctx.timer.timeout(function late() { throw new Error('no') }, 0) }, inject: ['timer'] }`
  writeFileSync(join(project, 'mine/host.js'), host)
  const code = `for (;;) {
    const [{ pluginId }] = (await tools.package_inspect()).plugins
    const seen = JSON.stringify(await tools.package_inspect({ pluginId }))
    if (seen.includes('at late')) return seen
  }`
  const inspected = oda('run', '--package', 'mine', '--timeout', '20000', '-e', code).stdout
  expect(inspected).toContain('at late (')
  expect(inspected).not.toContain('.cjs')
})
