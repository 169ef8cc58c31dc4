import { execFileSync } from 'node:child_process'
import { chmodSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { describe, expect, test } from 'vitest'
import { tempFolder } from '../../../test/temp-folder.js'
import { backends, oda } from './support.js'

/** Variables under which Oda finds `script` as its bwrap. */
function withBwrap(script) {
  const folder = tempFolder({ bwrap: `#!/bin/sh\n${script}` })
  chmodSync(join(folder, 'bwrap'), 0o755)
  return { PATH: `${folder}:${process.env.PATH}` }
}

test.each(backends)('--thorough passes every conformance case under %s', async backend => {
  const { status, stdout } = await oda(['doctor', '--thorough', '--backend', backend])
  expect(stdout).toMatch(/^ok {4}conformance: (\d\d) of \1 cases passed$/m)
  expect(status).toBe(0)
})

describe.runIf(backends.includes('bubblewrap'))('with bubblewrap', () => {
  test('--thorough names the case that a sandbox fails, though it passes the probe', async () => {
    const real = execFileSync('sh', ['-c', 'command -v bwrap'], { encoding: 'utf8' }).trim()
    const env = withBwrap(`exec ${real} --setenv ODA_CONFORMANCE leaked "$@"`)
    const { status, stdout } = await oda(['doctor', '--thorough'], { env })
    expect(stdout).toContain(
      "fail  conformance: a command sees what it is given and none of the host's variables",
    )
    expect(status).toBe(1)
  })

  test.each(['workspace', 'writable'])('no check runs a bwrap in the %s folder', async place => {
    const home = tempFolder()
    const env = withBwrap(`echo >${home}/ran; exit 1`)
    const [folder] = env.PATH.split(':')
    writeFileSync(join(home, 'oda.json'), JSON.stringify(place === 'writable' ? { writable: [folder] } : {}))
    const cwd = place === 'workspace' ? folder : tempFolder()
    const { status } = await oda(['doctor', '--thorough', '--config', join(home, 'oda.json')], { cwd, env })
    expect([status, readdirSync(home)]).toEqual([0, ['oda.json']])
  })

  test('it says that a listed localhost is not the host', async () => {
    const folder = tempFolder({ 'oda.json': '{ "allowHosts": ["localhost:5432"] }' })
    const { stdout, stderr } = await oda(['doctor', '--config', join(folder, 'oda.json')])
    expect(stdout + stderr).toContain(
      'In the sandbox, localhost is the chat\'s own, whatever allowHosts says. To reach a server on this computer, list "127.0.0.1:5432".',
    )
  })

  test('it shows what the settings open', async () => {
    const config = {
      mode: 'workspace-write',
      allowHosts: ['registry.example'],
      writable: ['data'],
      reads: 'workspace',
      readable: ['notes'],
    }
    const folder = tempFolder({ 'oda.json': JSON.stringify(config), 'data/.keep': '', notes: '' })
    const { stdout } = await oda(['doctor', '--config', join(folder, 'oda.json')])
    expect(stdout).toContain(`ok    writable: ${folder}/data\n`)
    expect(stdout).toContain(
      `ok    reads: only the workspace, the system's programs, ${folder}/notes, ${folder}/data\n`,
    )
    expect(stdout).toContain('network: only registry.example; each chat has a loopback of its own; ')
  })

  test.each([
    'setting up uid map: Permission denied',
    'loopback: Failed RTM_NEWADDR: Operation not permitted',
  ])('it gives the cure for AppArmor when bwrap says "%s"', async problem => {
    const env = withBwrap(`echo 'bwrap: ${problem}' >&2; exit 1`)
    expect((await oda(['doctor'], { env })).stdout).toContain(
      'AppArmor keeps it from using user namespaces, as on Ubuntu 24.04. Load the profile that allows it: sudo apt install apparmor-profiles && sudo install -m 644 /usr/share/apparmor/extra-profiles/bwrap-userns-restrict /etc/apparmor.d/ && sudo apparmor_parser -r /etc/apparmor.d/bwrap-userns-restrict',
    )
  })
})

test('where Node says that it is on Windows, the start gives the WSL set-up', async () => {
  const folder = tempFolder({
    'windows.mjs': "Object.defineProperty(process, 'platform', { value: 'win32' })",
  })
  const env = { NODE_OPTIONS: `--import ${pathToFileURL(join(folder, 'windows.mjs')).href}` }
  expect((await oda(['tools', '--mode', 'full-access'], { env })).stderr).toContain(
    'Oda does not work on Windows itself, even with Full access. Run it in WSL 2: enter "wsl --install" in PowerShell',
  )
})
