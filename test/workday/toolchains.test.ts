import { existsSync, readdirSync, realpathSync } from 'node:fs'
import { join } from 'node:path'
import { createConfinement } from '@oda/confinement'
import { describe, expect, test } from 'vitest'
import { root } from '../../tools/root.js'
import { openDesk, seats } from './desk.js'
import { ASK_BASH, DENIED, NO_LOOPBACK, NO_NETWORK } from './hints.js'
import { gitServer, registry } from './servers.js'

const HTTP_TEST = `
const server = require('node:http').createServer((_, response) => response.end(require('greeting')))
server.listen(0, '127.0.0.1', async () => {
  console.log(await (await fetch('http://127.0.0.1:' + server.address().port)).text())
  process.exit()
})`

const POOL = `
from concurrent.futures import ProcessPoolExecutor
if __name__ == '__main__':
    with ProcessPoolExecutor(2) as pool:
        print(sum(pool.map(abs, [-20, -22])))`

describe.each(seats)('under $backend, as $user', seat => {
  const hasLoopback = seat.backend === 'bubblewrap'

  test('git clones, commits and pushes to an allowed host', async () => {
    const server = await gitServer()
    const { bash, call, seen } = await openDesk(seat, { config: () => ({ allowHosts: server.hosts }) })
    const cloned = await bash(`git clone -q ${server.url}/app.git .`)
    if (!hasLoopback) {
      expect(cloned).toContain(NO_NETWORK)
      expect(seen.log).toContain(
        'warning: allowHosts cannot be enforced with landlock here, so runs and commands have no network at all.',
      )
      return expect(server.requests).toEqual([])
    }
    expect(cloned).toBe('(no output)')
    await call('edit_file', { path: 'README.md', oldString: 'hello', newString: 'goodbye' })
    expect(await bash('git commit -qam "Say goodbye" && git push -q')).toBe('(no output)')
    expect(server.lastCommit()).toBe('Tester: Say goodbye\n')
    expect(seen).toMatchObject({ questions: [], log: expect.not.stringContaining('allowHosts') })
  })

  test("a linked worktree's git folder must be listed in writable, and the denial says so", async () => {
    const prepare =
      'git init -qb main app; cd app; git commit -qm first --allow-empty; rmdir ../work; git worktree add -q ../work; git clone -q --bare . ../remote.git'
    const work =
      'echo new >file && git add file && git commit -qm second && git push -q ~/remote.git HEAD && git log -1 --format=%an'
    const unlisted = await openDesk(seat, { prepare })
    expect(await unlisted.bash(work)).toContain(
      `${DENIED} This repository keeps its data outside the workspace. To let git change it, ask the user to add "${unlisted.home}/app/.git" to writable in Oda's config and restart Oda. ${ASK_BASH}`,
    )
    expect(await unlisted.bash('git push -q ~/remote.git HEAD:refs/heads/new')).toContain(
      `ask the user to add "${unlisted.home}/remote.git" to writable`,
    )
    const listed = await openDesk(seat, {
      prepare,
      config: () => ({ writable: ['~/app/.git', '~/remote.git'] }),
    })
    expect(await listed.bash(work)).toBe('Tester')
    expect(await listed.bash('touch ~/app/beside')).toContain(DENIED)
    expect(existsSync(join(listed.home, 'app/beside'))).toBe(false)
  })

  test('npm installs from an allowed host, packs, and tests a project that serves HTTP', async () => {
    const server = await registry()
    const files = {
      '.npmrc': `registry=${server.url}\nfetch-retries=0\naudit=false\nfund=false`,
      'work/package.json': '{ "name": "app", "version": "1.0.0", "scripts": { "test": "node serve.js" } }',
      'work/serve.js': HTTP_TEST,
    }
    const { bash, home } = await openDesk(seat, { files, config: () => ({ allowHosts: server.hosts }) })
    expect(await bash('npm pack --silent')).toBe('app-1.0.0.tgz')
    expect(await bash('npm install greeting')).toContain(hasLoopback ? 'added 1 package' : NO_NETWORK)
    expect(await bash('npm test --silent')).toEqual(
      hasLoopback ? 'hello from npm' : expect.stringContaining(NO_LOOPBACK),
    )
    // Nothing that an unconfined npm would later read has been written.
    expect(readdirSync(home).sort()).toEqual(['.config', '.gitconfig', '.local', '.npmrc', 'work'])
    expect([readdirSync(join(home, '.local')), readdirSync(join(home, '.local/state'))]).toEqual([
      ['state'],
      ['oda'],
    ])
  })

  test('tsx runs a script', async () => {
    const { bash, work } = await openDesk(seat, {
      files: { 'work/a.ts': 'const n: number = 42\nconsole.log(`n is ${n}`)' },
    })
    const { offers } = await createConfinement(seat).prepare({
      mode: 'workspace-write',
      workspace: work,
      network: 'deny',
    })
    const said = await bash(`node ${realpathSync(join(root, 'node_modules/tsx/dist/cli.mjs'))} a.ts`)
    expect(said).toEqual(
      offers.unixSockets ? 'n is 42' : expect.stringContaining('The sandbox denied a Unix socket.'),
    )
  })

  test('Python makes a virtual environment, installs from an allowed host and runs a process pool', async () => {
    const server = await registry()
    const files = { 'work/pool.py': POOL }
    const { bash } = await openDesk(seat, { files, config: () => ({ allowHosts: server.hosts }) })
    expect(await bash(`python3 -m venv ${hasLoopback ? '' : '--without-pip'} .venv`)).toBe('(no output)')
    if (hasLoopback) {
      const install = `.venv/bin/pip install -q --disable-pip-version-check -i ${server.url}/simple --trusted-host registry.oda.test greeting`
      expect(await bash(`${install} && .venv/bin/python -c 'import greeting; print(greeting.text)'`)).toBe(
        'hello from pip',
      )
      return expect(await bash('.venv/bin/python pool.py')).toBe('42')
    }
    expect(await bash('.venv/bin/python pool.py')).toContain(
      `${DENIED} Process pools and shared memory need /dev/shm, which bash has in Workspace Write under bubblewrap. Elsewhere use threads, or ask the user to add "/dev/shm" to writable in Oda's config and restart Oda.`,
    )
    const listed = await openDesk(seat, { files, config: () => ({ writable: ['/dev/shm'] }) })
    expect(await listed.bash('python3 pool.py')).toBe('42')
  })

  test('make builds a C program', async () => {
    const files = {
      'work/Makefile': 'app: main.o twice.o\n\t$(CC) -o $@ $^\n',
      'work/main.c': '#include <stdio.h>\nint twice(int);\nint main(void) { printf("%d\\n", twice(21)); }',
      'work/twice.c': 'int twice(int n) { return 2 * n; }',
    }
    const { bash } = await openDesk(seat, { files })
    expect(await bash('make -s -j2 && ./app')).toBe('42')
  })

  test('a server that one turn starts serves the runs and commands of later turns', async () => {
    const files = {
      'work/dev.js':
        "require('http').createServer((_, r) => r.end('page')).listen(3000, '127.0.0.1', () => console.log('ready'))",
    }
    const { bash, call, program } = await openDesk(seat, { files })
    await program("await tools.bash({ command: 'node dev.js', background: true })")
    const started = await call('job_output', { jobId: 'job-1', waitFor: '^ready' })
    if (!hasLoopback) return expect(started).toContain(NO_LOOPBACK)
    expect(started).toBe('ready\n[running]')
    expect(await program("return (await fetch('http://localhost:3000')).text()")).toBe('page')
    expect(await bash('curl -sS localhost:3000')).toBe('page')
    expect(await call('job_stop', { jobId: 'job-1' })).toBe('(no new output)\n[stopped]')
    expect(await bash('curl -sS localhost:3000')).toContain(
      'A connection was refused on the sandbox\'s own loopback. A server outlives its command only if bash starts it with background: true. To reach one outside the sandbox, ask the user to add "127.0.0.1:3000" to allowHosts in Oda\'s config and restart Oda.',
    )
  })
})
