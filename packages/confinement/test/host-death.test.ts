import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { closeSync, existsSync, openSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { expect, onTestFinished, test } from 'vitest'
import { liveProcesses, readProc } from '../src/process/process-table.js'
import { accessTo, scratch, usable } from './support.js'

const hostFile = fileURLToPath(new URL('host.mjs', import.meta.url))
const setups = [...usable.map(backend => [backend, 'workspace-write']), ['auto', 'full-access']]
const rows =
  process.platform === 'linux'
    ? setups.flatMap(setup => [
        [...setup, 'is killed'],
        [...setup, 'exits'],
      ])
    : []

const naming = text => liveProcesses().filter(({ pid }) => readProc(`${pid}/cmdline`).includes(text))

test.each(rows)('%s, %s: nothing is left when the host %s', async (backend, mode, how) => {
  const workspace = scratch()
  const inherited = join(scratch(), 'inherited')
  const fd = openSync(inherited, 'w')
  const script = `try { fs.writeSync(40, 'leaked') } catch {}
    child_process.spawn('/bin/sh', ['-c', 'sleep 50; :', ${JSON.stringify(workspace)}], { detached: true, env: {} })
    if (process.env.TMPDIR) fs.writeFileSync(process.env.TMPDIR + '/file', '')
    fs.writeSync(1, process.env.TMPDIR ?? '/no/folder')
    for (const end = Date.now() + 50000; Date.now() < end; );`
  const job = JSON.stringify({ backend, access: accessTo(workspace, mode), script })
  const host = spawn(process.execPath, [hostFile], {
    env: { PATH: process.env.PATH, JOB: job },
    stdio: ['pipe', 'pipe', 'inherit', ...Array(37).fill('ignore'), fd],
  })
  closeSync(fd)
  onTestFinished(() => void host.kill('SIGKILL'))
  const tempFolder = String(await once(host.stdout, 'data'))
  const running = () => naming(workspace).length
  expect(running()).toBeGreaterThanOrEqual(2)
  expect(readFileSync(inherited, 'utf8')).toBe('')

  if (how === 'exits') host.stdin.end()
  else host.kill('SIGKILL')
  await expect.poll(running).toBe(0)
  await expect.poll(() => existsSync(tempFolder)).toBe(false)
})

test.each(process.platform === 'linux' ? setups : [])(
  '%s, %s: nothing is left when the host is killed before it has seen the id of what it started',
  async (backend, mode) => {
    const workspace = scratch()
    const script = `child_process.spawn('/bin/sh', ['-c', 'sleep 50; :', ${JSON.stringify(workspace)}])`
    const job = JSON.stringify({ backend, access: accessTo(workspace, mode), script, stalls: true })
    const host = spawn(process.execPath, [hostFile], { env: { PATH: process.env.PATH, JOB: job } })
    onTestFinished(() => void host.kill('SIGKILL'))
    await expect.poll(() => readProc(`${host.pid}/status`)).toContain('T (stopped)')
    // bwrap waits for the host's filter, and so starts no command.
    await expect.poll(() => naming(workspace).length).toBeGreaterThanOrEqual(backend === 'bubblewrap' ? 1 : 2)

    host.kill('SIGKILL')
    await expect.poll(() => naming(workspace)).toEqual([])
  },
)

test.each(process.platform === 'linux' ? setups : [])(
  '%s, %s: the death of a host ends nothing of another that has the same random seed',
  async (backend, mode) => {
    const script = "fs.writeSync(1, 'ready'); setTimeout(() => {}, 50000) //"
    const start = async () => {
      const workspace = scratch()
      const job = JSON.stringify({ backend, access: accessTo(workspace, mode), script: script + workspace })
      const host = spawn(process.execPath, ['--random-seed=1', hostFile], {
        env: { PATH: process.env.PATH, JOB: job },
      })
      onTestFinished(() => void host.kill('SIGKILL'))
      await once(host.stdout, 'data')
      return { host, running: () => naming(workspace).length }
    }
    const [dying, other] = [await start(), await start()]
    const children = liveProcesses().filter(({ parent }) => parent === dying.host.pid)
    const before = other.running()

    dying.host.kill('SIGKILL')
    // The watchdog is among them, and leaves once it has done its work.
    await expect.poll(() => liveProcesses(pid => children.some(child => child.pid === pid))).toEqual([])
    expect([dying.running(), other.running()]).toEqual([0, before])
  },
)
