import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio'
import { expect, onTestFinished, test } from 'vitest'
import { bin, connect, makeHome, node, referenceServers, run, start } from './support.js'

/** Never answers, ignores the end of its input and SIGTERM, and has a child of its own. */
const STUCK = `process.on('SIGTERM', () => {})
require('node:child_process').spawn('sleep', ['301'], { stdio: 'ignore' })
setTimeout(() => {}, 300_000)`

function liveProcesses() {
  return readdirSync('/proc').flatMap(name => {
    try {
      const [state, parent, ...rest] = readFileSync(`/proc/${Number(name)}/stat`, 'utf8')
        .split(') ')
        .at(-1)
        .split(' ')
      const command = readFileSync(`/proc/${name}/cmdline`, 'utf8').replaceAll('\0', ' ').trim()
      // With its start time, an id cannot be mistaken for a later process.
      return state === 'Z' ? [] : [{ pid: Number(name), parent: Number(parent), since: rest[17], command }]
    } catch {
      return []
    }
  })
}

function descendants(pid, all = liveProcesses()) {
  return all.filter(({ parent }) => parent === pid).flatMap(child => [child, ...descendants(child.pid, all)])
}

const survivors = started =>
  liveProcesses().filter(live => started.some(({ pid, since }) => pid === live.pid && since === live.since))

async function startOda(configFor) {
  const home = makeHome(configFor)
  const oda = start(home, [bin, 'mcp'])
  onTestFinished(async () => {
    oda.child.kill()
    await oda.ended
    home.remove()
  })
  // The client's own stdio transport would follow the end of input with signals, and hide an Oda that stays.
  const client = await connect(new StdioServerTransport(oda.child.stdout, oda.child.stdin), '2025-11-25')
  return { ...oda, home, client, commands: () => descendants(oda.child.pid).map(({ command }) => command) }
}

const SLEEPER = `require('node:child_process').spawn('sleep', ['302'], { stdio: 'ignore' })
await new Promise(resolve => setTimeout(resolve, 100_000))`

test.each([
  ['its input ends', child => child.stdin.end(), 0],
  ['it is killed', child => child.kill('SIGKILL'), null],
])('a stuck server holds up no other, and every process goes when %s', async (_, leave, status) => {
  const { child, client, commands, ended } = await startOda(folder => ({
    mcpServers: { stuck: node('-e', STUCK), memory: referenceServers(folder).memory },
  }))
  expect((await run(client, 'return await tools.memory.read_graph()')).text).toBe(
    '{"entities":[],"relations":[]}',
  )
  run(client, SLEEPER).catch(() => {})
  await expect
    .poll(commands)
    .toEqual(expect.arrayContaining(['sleep 301', 'sleep 302', expect.stringContaining('server-memory')]))
  const started = descendants(child.pid)
  onTestFinished(() => {
    for (const { pid } of survivors(started)) process.kill(pid, 'SIGKILL')
  })

  leave(child)
  await expect.poll(() => survivors(started)).toEqual([])
  expect((await ended).status).toBe(status)
  await client.close()
})

test('cancelling a call ends its run, and the next one works', async () => {
  const { client, commands, home } = await startOda(() => ({ mode: 'workspace-write' }))
  const cancel = new AbortController()
  const cancelled = run(client, SLEEPER, { signal: cancel.signal }).catch(() => 'cancelled')
  await expect.poll(commands).toContain('sleep 302')
  cancel.abort()
  expect(await cancelled).toBe('cancelled')
  await expect.poll(commands).not.toContain('sleep 302')
  await run(client, `require('node:fs').writeFileSync('next', '')`)
  expect(existsSync(join(home.cwd, 'next'))).toBe(true)
})
