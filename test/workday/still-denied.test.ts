import { once } from 'node:events'
import { chmodSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { basename, join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { serve } from '../proxy.js'
import { openDesk, seats } from './desk.js'
import { ASK_BASH, DENIED, NO_LOOPBACK } from './hints.js'

describe.each(seats)('under $backend, as $user', seat => {
  const hasLoopback = seat.backend === 'bubblewrap'

  test('commands know the home folder and the listed variables, and a program knows neither', async () => {
    const config = () => ({ commandEnv: ['EDITOR', 'STAGE=test'], allowHosts: ['registry.oda.test'] })
    const { bash, program, home } = await openDesk(seat, {
      config,
      env: { EDITOR: 'ed', API_TOKEN: 'secret' },
    })
    expect(await bash('echo "$HOME $EDITOR $STAGE [$API_TOKEN]"')).toBe(`${home} ed test []`)
    expect(await program('return Object.keys(process.env).sort().join()')).toMatch(/^PATH,TMPDIR$/m)
    expect(await bash('echo x >>~/.gitconfig')).toContain(DENIED)
    expect(await bash('cat ~/.config/oda/config.json')).not.toContain('workspace-write"')
  })

  test('commands share a temp folder, and a write to /tmp names it and the access that would allow it', async () => {
    const { bash, call, home, seen } = await openDesk(seat)
    await bash('echo kept >$TMPDIR/note')
    expect(await bash('cat $TMPDIR/note')).toBe('kept')
    const command = `cp $TMPDIR/note /tmp/${basename(home)}.txt`
    onTestFinished(() => rmSync(`/tmp/${basename(home)}.txt`, { force: true }))
    expect(await bash(command)).toContain(
      `${DENIED} The system's temp folder is read-only: put scratch files in $TMPDIR, which Workspace Write provides. ${ASK_BASH}`,
    )
    expect(await call('bash', { command, access: 'full-access', reason: 'The user asked for it.' })).toBe(
      '(no output)',
    )
    expect(seen.questions).toEqual([
      `Allow full-access access for one call to bash, for a command?\n\nReason: The user asked for it.\n\nCommand:\n${command}`,
    ])
    expect(readFileSync(`/tmp/${basename(home)}.txt`, 'utf8')).toBe('kept\n')
    const wider = { access: 'full-access', reason: 'To look.' }
    expect(await call('bash', { command: 'echo "[$npm_config_cache]"', ...wider })).toBe('[]')
    expect(await bash(command)).toContain(DENIED)
  })

  test('a folder that Node could not make is a denial, unless its parent is really missing', async () => {
    const { bash, program, home } = await openDesk(seat)
    const making = recursive =>
      `await require('fs').promises.mkdir('${home}/a/b', { recursive: ${recursive} })`
    const command = recursive => `node -e "(async () => { ${making(recursive)} })()"`
    expect(await bash(command(true))).toContain(`${DENIED} ${ASK_BASH}`)
    expect(await program(making(true))).toContain(DENIED)
    expect(await bash(command(false))).not.toContain('sandbox')
    expect(await program(making(false))).not.toContain(DENIED)
  })

  test("the host's shared memory, loopback and Unix sockets stay closed", async () => {
    const { bash, program, home } = await openDesk(seat, {
      files: { 'shared/.keep': '' },
      config: () => ({ writable: ['~/shared'] }),
    })
    const shared = `/dev/shm/${basename(home)}`
    writeFileSync(shared, 'host', { mode: 0o666 })
    onTestFinished(() => rmSync(shared))
    await bash(`echo command >${shared}`)
    expect(readFileSync(shared, 'utf8')).toBe('host')

    let reached = 0
    const { port } = await serve((_, response) => response.end(String(++reached)))
    const hint = hasLoopback ? `ask the user to add "127.0.0.1:${port}" to allowHosts` : NO_LOOPBACK
    expect(await bash(`curl -sS 127.0.0.1:${port}`)).toContain(hint)
    expect(await program(`await fetch('http://127.0.0.1:${port}')`)).toContain(hint)

    const paths = [join(home, 'daemon.sock'), join(home, 'shared/daemon.sock'), `\0${home}`]
    for (const path of paths) {
      const daemon = createServer(socket => socket.end(String(++reached))).listen(path)
      onTestFinished(() => daemon.close())
      await once(daemon, 'listening')
      if (path[0] === '/') chmodSync(path, 0o777)
    }
    await bash('ln -s ../daemon.sock link.sock')
    const connecting = path => `node -e 'net.connect(${JSON.stringify(path)}).pipe(process.stdout)'`
    for (const path of [...paths.slice(0, 2), './link.sock'])
      expect(await bash(connecting(path))).toContain('The sandbox denied a Unix socket.')
    expect(await bash(connecting(paths[2]))).toMatch(/connect E(CONNREFUSED|PERM|ACCES)/)
    expect(reached).toBe(0)
  })

  test('a writable folder keeps its read-only and hidden paths, and a link in the workspace adds none', async () => {
    const files = { 'data/kept/file': 'kept', 'data/secret/file': 'secret', 'elsewhere/file': 'kept' }
    const config = () => ({
      writable: ['~/data', '~/work/link'],
      readOnly: ['~/data/kept'],
      hidden: ['~/data/secret'],
    })
    const { bash, call, home, seen } = await openDesk(seat, {
      files,
      config,
      prepare: 'ln -s ../elsewhere work/link',
    })
    expect(await call('write_file', { path: '../data/new', content: 'new' })).toBe(
      `Created ${home}/data/new (3 bytes).`,
    )
    for (const path of ['../data/kept/file', '../data/secret/file', 'link/file'])
      expect(await call('write_file', { path, content: 'changed' })).toContain('was denied')
    expect(await bash('touch link/new')).toContain(DENIED)
    expect(existsSync(join(home, 'elsewhere/new'))).toBe(false)
    expect(seen.log).toContain(`${home}/work/link is listed in writable but is left out`)
    if (!hasLoopback)
      return expect(seen.log).toContain(
        `Landlock cannot hide ${home}/data/secret inside a writable workspace.`,
      )
    expect(await bash('cd ~/data; cat secret/file; echo changed >kept/file; mv kept moved')).not.toMatch(
      /^secret/,
    )
    expect(readFileSync(join(home, 'data/kept/file'), 'utf8')).toBe('kept')
  })
})
