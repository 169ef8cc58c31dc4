import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { defaultCatalog } from '@oda/error-catalog'
import { afterEach, expect, test, vi } from 'vitest'
import { node, run, sh } from '../src/conformance/fixture.js'
import { createConfinement, isDenial } from '../src/index.js'
import { probeLandlock } from '../src/landlock/backend.js'
import { resolveLayout } from '../src/layout.js'
import { startProcess } from '../src/process/start-process.js'
import { profileOptions } from '../src/seatbelt/profile.js'
import { accessTo, scratch, usable } from './support.js'

afterEach(() => vi.unstubAllEnvs())

const onLandlock = rows => (usable.includes('landlock') ? rows : [])

function fakeBwrap(script, folder = scratch()) {
  writeFileSync(join(folder, 'bwrap'), `#!/bin/sh\n${script}`, { mode: 0o755 })
  vi.stubEnv('PATH', `${folder}:${process.env.PATH}`)
}

test.each(
  onLandlock([
    ['exit 0', 'the test command did not run; status 0'],
    ['echo no namespaces >&2; exit 1', 'no namespaces'],
    [
      'while [ "$1" != --chdir ]; do shift; done; cd "$2"; shift 3; exec "$@"',
      'a write outside the workspace went through',
    ],
  ]),
)('a bwrap that does `%s` is not trusted', async (script, problem) => {
  fakeBwrap(script)
  const access = accessTo(scratch())
  expect((await createConfinement().prepare(access)).backend).toBe('landlock')
  await expect(createConfinement({ backend: 'bubblewrap' }).prepare(access)).rejects.toMatchObject({
    code: 'SANDBOX_UNAVAILABLE',
    message: expect.stringContaining(`failed its probe (${problem}). Install the bubblewrap package`),
  })
})

test('a bwrap inside the workspace is never run', async () => {
  const workspace = scratch()
  fakeBwrap(`echo > ${workspace}/ran`, workspace)
  await createConfinement().survey(workspace)
  expect(existsSync(join(workspace, 'ran'))).toBe(false)
})

test('Full access needs no backend, and a confined mode does not start without one', async () => {
  const confinement = createConfinement({ backend: process.platform === 'darwin' ? 'landlock' : 'seatbelt' })
  expect((await confinement.prepare(accessTo(scratch(), 'full-access'))).backend).toBe('none')
  await expect(confinement.prepare(accessTo(scratch()))).rejects.toThrow(
    'The workspace-write limits cannot be applied on this computer',
  )
})

test('a misspelt backend is refused with the choices', () => {
  expect(() => createConfinement({ backend: 'bwrap' })).toThrow(
    '"bwrap" is not a sandbox backend. Use one of: auto, bubblewrap, landlock, seatbelt.',
  )
})

test.each(onLandlock([1, 4]))(
  'Landlock ABI %i stops truncation and signals to the host, and is partial',
  async abi => {
    const { backend } = await probeLandlock(defaultCatalog, abi)
    const access = accessTo(scratch(), 'read-only')
    writeFileSync(join(access.workspace, 'file'), 'kept')
    const script = `for (const attempt of [() => fs.openSync('file', fs.constants.O_TRUNC), () => process.kill(${process.pid}, 0)])
    try { attempt() } catch (error) { console.log(error.code) }`
    const sandbox = { start: command => startProcess(backend, access, command, defaultCatalog) }
    expect((await run(sandbox, node(script))).stdout).toBe('EACCES\nEPERM\n')
    expect(readFileSync(join(access.workspace, 'file'), 'utf8')).toBe('kept')
    expect(backend.enforcement('read-only')).toBe('partial')
  },
)

test.each(usable.filter(name => name !== 'seatbelt'))(
  '%s leaves no privileges, and timeout(1) ends only its child',
  async backend => {
    const sandbox = await createConfinement({ backend }).prepare(accessTo(scratch()))
    const script = `timeout 0.01 sleep 9; grep -E '^(CapPrm|NoNewPrivs|Seccomp):' /proc/self/status`
    expect((await run(sandbox, sh(script))).stdout).toBe(
      'CapPrm:\t0000000000000000\nNoNewPrivs:\t1\nSeccomp:\t2\n',
    )
  },
)

test('a Seatbelt profile takes paths as parameters, never as text', () => {
  const workspace = scratch()
  const layout = resolveLayout({ ...accessTo(workspace), hidden: ['/a") (allow default'] }, defaultCatalog)
  const [, profile, ...parameters] = profileOptions(layout, undefined)
  expect(profile).not.toContain('allow default')
  expect(parameters).toEqual(['-D', `P0=${workspace}`, '-D', 'P1=/a") (allow default'])
})

test.each([
  ["EROFS: read-only file system, open 'a'", 'read-only', true],
  ['sh: 1: cannot create a: Permission denied', 'workspace-write', true],
  ['sh: 1: cannot create a: Permission denied', 'full-access', false],
  ['connect EACCES 127.0.0.1:80', 'read-only', false],
  ["ENOENT: no such file or directory, open 'a'", 'read-only', false],
])('isDenial(%j, %s) is %s', (text, mode, expected) => {
  expect(isDenial(text, mode)).toBe(expected)
})

test.each(usable)('%s starts nothing in a folder that is missing', async backend => {
  const sandbox = await createConfinement({ backend }).prepare(accessTo(scratch()))
  const { stdout, error } = await run(sandbox, { ...sh('echo ran'), cwd: 'gone' })
  expect(stdout).toBe('')
  expect(error.message).toMatch(/^ENOENT: no such file or directory, access '.*gone'$/)
})
