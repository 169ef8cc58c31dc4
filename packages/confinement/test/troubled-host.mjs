/** A host that meets one kind of trouble, and prints what came of it. It runs under a low limit on descriptors. */
import childProcess from 'node:child_process'
import { once } from 'node:events'
import { closeSync, openSync, readdirSync } from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'
import { createConfinement } from '../dist/index.js'

const { trouble, backend, access } = JSON.parse(process.env.JOB)
const confinement = createConfinement({ backend })
const held = []

/** Takes all descriptors but the `free` lowest, or highest. */
function hoard(free = 0, highest = false) {
  try {
    for (;;) held.push(openSync('/dev/null', 'r'))
  } catch {}
  held.sort((a, b) => (highest ? b - a : a - b))
  for (const fd of held.splice(0, free)) closeSync(fd)
}

function release() {
  for (const fd of held.splice(0)) closeSync(fd)
}

async function runTrue(sandbox) {
  const child = sandbox.start({ argv: ['true'] })
  release()
  const { error } = await child.exited
  await child.end()
  for (const stream of [child.stdout, child.stderr]) stream.destroy()
  return error?.message ?? 'started'
}

const lingering = ['/bin/sh', '-c', 'sleep 50; :', access.workspace]

const troubles = {
  async end() {
    const script = `child_process.spawn('/bin/sh', ${JSON.stringify(lingering.slice(1))}, { detached: true })
      if (process.env.TMPDIR) fs.writeFileSync(process.env.TMPDIR + '/file', '')
      fs.writeSync(1, 'ready')
      setTimeout(() => {}, 50000)`
    const child = (await confinement.prepare(access)).start({ argv: [process.execPath, '-e', script] })
    await once(child.stdout, 'data')
    hoard()
    for (const stream of [child.stdout, child.stderr]) stream.on('close', () => hoard()).resume()
    void child.exited.then(() => hoard())
    await child.end()
    release()
    return readdirSync(process.env.TMPDIR).filter(name => name.startsWith('oda-'))
  },
  async start() {
    const sandbox = await confinement.prepare(access)
    await runTrue(sandbox)
    const before = readdirSync('/proc/self/fd').length
    const results = new Set()
    for (let free = 0; free < 32; free++) {
      hoard(free >> 1, free % 2 === 1)
      results.add(await runTrue(sandbox))
    }
    return { results: [...results], leaked: readdirSync('/proc/self/fd').length - before }
  },
  async probe() {
    const chosen = new Set()
    for (let free = 0; free < 24; free++) {
      const fresh = createConfinement()
      hoard(free, true)
      await fresh.prepare(access).catch(() => {})
      release()
      chosen.add((await fresh.prepare(access)).backend)
    }
    return [...chosen]
  },
  /** Dies as soon as the process exists, before the caller of `spawn` hears of it. */
  async death() {
    const sandbox = await confinement.prepare(access)
    await runTrue(sandbox)
    const { spawn } = childProcess
    childProcess.spawn = (...args) => {
      // bwrap is at its worst when it finds the pipe closed on which it names its child.
      spawn(...args).stdio[5]?.destroy()
      process.kill(process.pid, 'SIGKILL')
    }
    syncBuiltinESMExports()
    sandbox.start({ argv: lingering })
  },
}

console.log(JSON.stringify(await troubles[trouble]()))
