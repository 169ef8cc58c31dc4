import { spawn } from 'node:child_process'
import { closeSync, openSync, readdirSync } from 'node:fs'
import { text } from 'node:stream/consumers'
import { fileURLToPath } from 'node:url'
import { expect, onTestFinished, test } from 'vitest'
import { liveProcesses, readProc } from '../src/process/process-table.js'
import { accessTo, scratch, usable } from './support.js'

const hostFile = fileURLToPath(new URL('troubled-host.mjs', import.meta.url))
const onLinux = rows => (process.platform === 'linux' ? rows : [])
const setups = onLinux([...usable.map(backend => [backend, 'workspace-write']), ['auto', 'full-access']])

async function meet(trouble, backend, mode) {
  const [workspace, temp] = [scratch(), scratch()]
  const node = [process.execPath, hostFile]
  const inherited = openSync('/dev/null', 'r')
  const host = spawn('/bin/sh', ['-c', 'ulimit -n 512 && exec "$@"', 'sh', ...node], {
    env: {
      PATH: process.env.PATH,
      TMPDIR: temp,
      JOB: JSON.stringify({ trouble, backend, access: accessTo(workspace, mode) }),
    },
    stdio: ['ignore', 'pipe', 'inherit', ...Array(397).fill('ignore'), inherited],
  })
  closeSync(inherited)
  onTestFinished(() => void host.kill('SIGKILL'))
  return {
    printed: JSON.parse((await text(host.stdout)) || 'null'),
    running: () => liveProcesses().filter(({ pid }) => readProc(`${pid}/cmdline`).includes(workspace)),
    folders: () => readdirSync(temp).filter(name => name.startsWith('oda-')),
  }
}

test.each(setups)('%s, %s: a process is ended and tidied up with no descriptor free', async (...setup) => {
  const { printed, running } = await meet('end', ...setup)
  expect(printed).toEqual([])
  expect(running()).toEqual([])
})

test.each(setups)('%s, %s: a start that lacks descriptors says so and leaks none', async (...setup) => {
  expect((await meet('start', ...setup)).printed).toEqual({
    results: ['the host has too many open files (EMFILE)', 'started'],
    leaked: 0,
  })
})

test.each(onLinux(usable.slice(0, 1)))(
  '%s is still chosen after a probe lacked descriptors',
  async backend => {
    expect((await meet('probe', 'auto', 'read-only')).printed).toEqual([backend])
  },
)

test.each(setups)('%s, %s: nothing is left when the host is killed during a start', async (...setup) => {
  const { printed, running, folders } = await meet('death', ...setup)
  expect(printed).toBeNull()
  await expect.poll(running).toEqual([])
  await expect.poll(folders).toEqual([])
})
