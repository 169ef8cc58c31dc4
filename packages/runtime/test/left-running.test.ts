import { execFileSync } from 'node:child_process'
import { closeSync, constants, existsSync, openSync, readFileSync, writeFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { backends } from './support.js'
import { PLACES, plugin, toolOf, withPackages } from './with-packages.js'

const patiently = { timeout: 15_000 }
const SETTINGS = PLACES.flatMap(halves => [
  { halves, mode: 'full-access', backend: 'auto' },
  ...backends.map(backend => ({ halves, mode: 'workspace-write', backend })),
])

const RUNNER = plugin(
  toolOf(
    'run',
    `async ({ command, through }) => {
      if (through === 'run') return (await ctx.bash.run(command)).stdout.text
      if (through === 'start') { const job = ctx.shell.start(command); await job.done; return job.readOutput().delta }
      const child = ctx.subprocess.spawn({ argv: ['sh', '-c', command] })
      await child.done
      return child.collected.stdout.readFrom(0).text
    }`,
    `{ command: { type: 'string' }, through: { type: 'string' } }`,
  ),
  ['bash', 'shell', 'subprocess'],
)

/** The live processes that have `word` on their command line. */
const processesWith = word =>
  execFileSync('ps', ['-A', '-ww', '-o', 'stat=,args='], { encoding: 'utf8' })
    .split('\n')
    .filter(line => line.includes(word) && !line.startsWith('Z'))

async function withRunner(options) {
  const made = await withPackages(options)
  const { pluginId } = await made.start(RUNNER)
  const at = name => join(made.workspace, name)
  return {
    ...made,
    pluginId,
    at,
    sh: async (command, through = 'run') => (await made.chat.call('run', { command, through })).value,
    pipe: name => void execFileSync('mkfifo', [at(name)]),
    /** Opening a pipe to write without waiting fails once no process has it open to read. */
    isHeld: name => {
      try {
        closeSync(openSync(at(name), constants.O_WRONLY | constants.O_NONBLOCK))
        return true
      } catch {
        return false
      }
    },
  }
}

describe.runIf(process.platform === 'linux').each(SETTINGS)(
  'halves in the $halves, $mode, $backend',
  options => {
    test('what a command leaves running lives until the package stops', async () => {
      const { chat, pluginId, sh, pipe, isHeld, at } = await withRunner(options)
      // It shows that it lives by answering long after its command, and writes more than a pipe holds.
      writeFileSync(
        at('server'),
        'exec 5<>$1; until [ -e go ]; do sleep 0.05; done; seq 200000 && : >$1.up; sleep 300',
      )
      const detach = `require('child_process').spawn('sh', ['server', 'e'], { detached: true, stdio: 'ignore' }).unref()`
      const commands = {
        a: ['setsid sh server a &', 'run'],
        b: ['nohup sh server b >/dev/null 2>&1 </dev/null &', 'run'],
        c: ['setsid -f sh server c;', 'start'],
        d: ['setsid sh server d &', 'spawn'],
        e: [`'${process.execPath}' -e "${detach}";`, 'run'],
      }
      const names = Object.keys(commands)
      for (const [name, [command, through]] of Object.entries(commands)) {
        pipe(name)
        expect(await sh(`${command} echo started`, through)).toBe('started\n')
      }
      await sh('sleep 0.5; : >go')
      await expect.poll(() => names.filter(name => existsSync(at(`${name}.up`))), patiently).toEqual(names)
      expect(names.filter(isHeld)).toEqual(names)
      await chat.call('package_stop', { pluginId })
      expect(names.filter(isHeld)).toEqual([])
    })

    test('a sandbox goes once nothing is left in it', async () => {
      const { sh, workspace } = await withRunner(options)
      await sh(`: '${workspace}'`)
      await sh(`: '${workspace}'; until [ -e go ]; do sleep 0.05; done &`)
      expect(processesWith(`'${workspace}'; until`)).not.toEqual([])
      await sh(': >go')
      await expect.poll(() => processesWith(`: '${workspace}'`), patiently).toEqual([])
    })

    // Landlock has no loopback of its own to offer, so there it takes the network.
    test('a later command reaches the server', async () => {
      const { sh, at } = await withRunner({
        ...options,
        network: options.backend === 'landlock' ? 'allow' : 'deny',
      })
      writeFileSync(
        at('server.cjs'),
        `const server = require('http').createServer((_, response) => response.end('served'))
      server.listen(0, '127.0.0.1', () => require('fs').writeFileSync('port', server.address().port + '\\n'))`,
      )
      await sh(`setsid '${process.execPath}' server.cjs >log 2>&1 &`)
      await expect.poll(() => readFileSync(at('port'), 'utf8'), patiently).toMatch(/\n/)
      const request = `exec 3<>/dev/tcp/127.0.0.1/$(cat port); printf 'GET / HTTP/1.0\\r\\n\\r\\n' >&3; tail -n 1 <&3`
      expect(await sh(request)).toBe('served')
    })

    test.runIf(options.halves === 'process')("it ends when the halves' process is killed", async () => {
      const { sh, pipe, isHeld, state } = await withRunner(options)
      pipe('a')
      await sh('setsid sleep 300 5<>a >/dev/null 2>&1 &')
      await expect.poll(() => isHeld('a'), patiently).toBe(true)
      const children = execFileSync('ps', ['-ww', '-o', 'pid=,args=', '--ppid', String(process.pid)], {
        encoding: 'utf8',
      })
      process.kill(Number(/(\d+) .*halves-child\.cjs/.exec(children)[1]), 'SIGKILL')
      await expect.poll(() => [state(), isHeld('a')], patiently).toEqual([['failed'], false])
    })

    test.each([options.mode, 'read-only'])('commands have HOME in %s', async mode => {
      const { sh } = await withRunner({ ...options, mode })
      for (const through of ['run', 'start', 'spawn'])
        expect(await sh('cd && ls >/dev/null && printf %s "$HOME"', through)).toBe(homedir())
    })
  },
)

describe.runIf(process.platform === 'linux')('what is left running', () => {
  const options = { mode: 'full-access' }

  test('is bounded, with a warning', async () => {
    const { sh, log, pipe, isHeld } = await withRunner(options)
    const names = Array.from({ length: 34 }, (_, index) => `pipe${index}`)
    for (const name of names) {
      pipe(name)
      await sh(`exec 5<>${name}; sleep 300 &`)
    }
    await expect.poll(() => names.filter(isHeld).length, patiently).toBe(32)
    expect(log.join('\n')).toContain(
      'What a command left running was ended, because 32 earlier commands of this package still have processes running.',
    )
  })

  test('ends with a command that timed out, was terminated, or is not known to detach', async () => {
    const { start, pipe, isHeld, sh, chat } = await withRunner(options)
    for (const name of ['a', 'b', 'c', 'd']) pipe(name)
    await start(
      `return { inject: ['bash', 'subprocess'], async apply(ctx) {
        await ctx.bash.run({ command: 'exec 5<>a; setsid sleep 300 & wait', timeoutMs: 300 })
        const argv = ['sh', '-c', 'exec 5<>b; setsid sh -c "trap : TERM; echo up; while :; do sleep 1; done" & wait']
        const child = ctx.subprocess.spawn({ argv, stdio: { stdout: 'pipe' } })
        child.stdout.once('data', () => child.terminate())
        await child.done
      } }`,
    )
    await sh('exec 5<>c; sleep 300 &', 'spawn')
    await chat.call('bash', { command: 'exec 5<>d; setsid sleep 300 &' })
    expect([chat.controls.packages.list()[1].state, ['a', 'b', 'c', 'd'].filter(isHeld)]).toEqual([
      'running',
      [],
    ])
  })

  test('does not hold up a command that killed its relay', async () => {
    const { sh } = await withRunner(options)
    expect(await sh('echo last; kill -9 $PPID')).toBe('last\n')
  })
})
