import { once } from 'node:events'
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { afterAll, describe, expect, onTestFinished, test, vi } from 'vitest'
import { withFewDescriptors } from '../../../test/few-descriptors.js'
import { run, sh } from '../src/conformance/fixture.js'
import { createConfinement } from '../src/index.js'
import { accessTo, scratch, usable } from './support.js'

const MEMORY = { name: 'memoryMiB', value: 64 }
const python = script => ({
  argv: ['python3', '-c', `import mmap, os, subprocess, time\nM = 2 ** 20\n${script}`],
  toolchain: true,
})
const threads = []
const noteThread = thread => threads.push(thread)
process.on('worker', noteThread)
afterAll(() => void process.off('worker', noteThread))

const isLinux = process.platform === 'linux'
const settings = [...usable.map(backend => [backend, 'workspace-write']), ['auto', 'full-access']]

async function capped(backend, mode, caps = { memoryMiB: 64 }) {
  const confinement = createConfinement({ backend })
  onTestFinished(() => confinement.release('chat'))
  return confinement.prepare({ ...accessTo(scratch(), mode), chatId: 'chat', ...caps })
}

/** The exit code of a command that stays within its caps, or else the cap that it passed. */
async function endOf(sandbox, command) {
  const { passed, exitCode, stderr } = await run(sandbox, command)
  expect(stderr).toBe('')
  return passed ?? exitCode
}

describe.runIf(isLinux).each(settings)('%s in %s', (backend, mode) => {
  test('pages that forks share count once, until they write to them', async () => {
    const sandbox = await capped(backend, mode)
    const forks = (work, seconds) =>
      python(`held = bytearray(b'x') * (30 * M)
for n in range(4):
    if os.fork() == 0:
        time.sleep(0.1); ${work}; time.sleep(${seconds}); os._exit(0)
for n in range(4): os.wait()`)
    expect(await endOf(sandbox, forks('pass', 0.2))).toBe(0)
    expect(await endOf(sandbox, forks("held[::4096] = b'y' * (30 * 256)", 10))).toEqual(MEMORY)
  })

  test('shared memory counts, and so does a memfd that is not mapped', async () => {
    const sandbox = await capped(backend, mode)
    const mapped = "held = mmap.mmap(-1, 96 * M)\nfor n in range(96): held.write(b'x' * M)\ntime.sleep(10)"
    expect(await endOf(sandbox, python(mapped))).toEqual(MEMORY)
    const unnamed = "fd = os.memfd_create('held')\nfor n in range(96): os.write(fd, b'x' * M)\ntime.sleep(10)"
    expect(await endOf(sandbox, python(unnamed))).toEqual(MEMORY)
  })

  test('a file in memory counts once while it is mapped and let go, over and over', async () => {
    const script = `fd = os.memfd_create('held')
for n in range(40): os.write(fd, b'x' * M)
end = time.time() + 2
while time.time() < end: mmap.mmap(fd, 0, mmap.MAP_SHARED | mmap.MAP_POPULATE).close()`
    const sandbox = await capped(backend, mode)
    // With several at once, the scheduler stops one in the middle of letting go.
    const ends = await Promise.all([1, 2, 3, 4].map(() => endOf(sandbox, python(script))))
    expect(ends).toEqual([0, 0, 0, 0])
  })

  test('other shared memory counts beside a file in memory that is mapped', async () => {
    const script = `fd = os.memfd_create('held'); os.truncate(fd, 40 * M)
for held in (file := mmap.mmap(fd, 0), mmap.mmap(-1, 40 * M)): held[::4096] = b'y' * (40 * 256)
time.sleep(10)`
    expect(await endOf(await capped(backend, mode), python(script))).toEqual(MEMORY)
  })

  test('a private mapping of a file in memory adds only the pages that it has written to', async () => {
    const sandbox = await capped(backend, mode)
    const mapping = (work, seconds) =>
      python(`fd = os.memfd_create('held')
for n in range(40): os.write(fd, b'x' * M)
held = mmap.mmap(fd, 0, mmap.MAP_PRIVATE)
${work}; time.sleep(${seconds})`)
    expect(await endOf(sandbox, mapping('held[::4096]', 0.3))).toBe(0)
    expect(await endOf(sandbox, mapping("held[::4096] = b'y' * (40 * 256)", 10))).toEqual(MEMORY)
    // 60 MiB with the interpreters, and 90 if the rest of the file counted twice.
    const forked = "held[::4096]; held[:10 * M:4096] = b'y' * (10 * 256); os.fork(); os.fork()"
    expect(await endOf(await capped(backend, mode, { memoryMiB: 75 }), mapping(forked, 0.3))).toBe(0)
  })

  test('a command is killed while the host is busy, and its neighbour goes on', async () => {
    const sandbox = await capped(backend, mode, { processes: 3 })
    const neighbour = sandbox.start({ ...sh('echo ready; read word'), stdin: 'pipe' })
    const child = sandbox.start({
      ...sh('echo ready; read go; for n in 1 2 3; do sleep 10 & done; wait'),
      stdin: 'pipe',
    })
    await Promise.all([neighbour, child].map(({ stdout }) => once(stdout, 'data')))
    child.stdin.write('go\n')
    // Without a turn of the event loop the process is not reaped, and stays as a zombie.
    const isDead = () => / Z /.test(readFileSync(`/proc/${child.pid}/stat`, 'utf8'))
    const nap = new Int32Array(new SharedArrayBuffer(4))
    for (let n = 0; n < 500 && !isDead(); n++) Atomics.wait(nap, 0, 0, 10)
    expect(isDead()).toBe(true)
    expect((await child.exited).passed).toEqual({ name: 'processes', value: 3 })
    neighbour.stdin.end('alive\n')
    expect(await neighbour.exited).toEqual({ exitCode: 0, signal: null })
    await Promise.all([child.end(), neighbour.end()])
  })

  test('new files in a temp folder in memory count, and those of an earlier command do not', async () => {
    const inMemory = mkdtempSync('/dev/shm/oda-test-')
    onTestFinished(() => rmSync(inMemory, { recursive: true, force: true }))
    const sandbox = await capped(backend, mode)
    vi.stubEnv('TMPDIR', inMemory)
    onTestFinished(() => void vi.unstubAllEnvs())
    const writing = (name, miB, seconds) => ({
      ...sh(`mkdir "$TMPDIR/${name}"; head -c ${miB}M /dev/zero >"$TMPDIR/${name}/file"; sleep ${seconds}`),
      toolchain: true,
    })
    expect(await endOf(sandbox, writing('first', 40, 0.1))).toBe(0)
    expect(await endOf(sandbox, writing('second', 40, 0.1))).toBe(0)
    expect(await endOf(sandbox, writing('third', 80, 10))).toEqual(MEMORY)
  })
})

describe.runIf(isLinux)('with any backend', () => {
  test('a child between vfork and exec does not double its parent', async () => {
    // The child waits to open the pipe before its exec, until the other process has opened the far end.
    const script = `os.mkfifo('pipe')
subprocess.Popen('sleep 0.6; : >pipe', shell=True)
held = bytearray(b'x') * (40 * M)
os.posix_spawn('/bin/true', ['true'], {}, file_actions=[(os.POSIX_SPAWN_OPEN, 0, 'pipe', os.O_RDONLY, 0)])`
    expect(await endOf(await capped('auto', 'full-access'), python(script))).toBe(0)
  })

  test('a fork as large as its parent counts, once it has written to its pages', async () => {
    // Each fork does what its parent did, and so comes to the same size. Together they hold about 250 MiB.
    const script = `held = bytearray(b'x') * (20 * M)
marks = b'y' * (20 * 256)
for n in range(12):
    held[::4096] = marks
    if os.fork(): os.wait(); os._exit(0)
time.sleep(5)`
    const sandbox = await capped('auto', 'full-access', { memoryMiB: 192 })
    expect(await endOf(sandbox, python(script))).toEqual({ name: 'memoryMiB', value: 192 })
  })

  test('a burst of forks is ended, and none of it is left', async () => {
    const sandbox = await capped('auto', 'full-access', { processes: 8 })
    const burst = 'for n in $(seq 100); do setsid sh -c "sleep 10; echo survived" & done; wait'
    expect(await run(sandbox, sh(burst))).toMatchObject({
      passed: { name: 'processes', value: 8 },
      stdout: '',
    })
  })

  test('a command does not outlive the watch on it, and the next gets a new one', async () => {
    const sandbox = await capped('auto', 'full-access', { processes: 1 })
    const running = run(sandbox, sh('exec sleep 10'))
    await threads.at(-1).terminate()
    expect((await running).error?.message).toBe(
      'The watch on limits.memoryMiB and limits.processes failed, and nothing runs without it: its thread was stopped.',
    )
    expect(await endOf(sandbox, sh('sleep 10 & wait'))).toEqual({ name: 'processes', value: 1 })
  })

  test('a cap holds while the host has no descriptor free', async () => {
    const exit = await withFewDescriptors(`
      import { createConfinement } from '${new URL('../dist/index.js', import.meta.url).href}'
      const sandbox = await createConfinement().prepare({ mode: 'full-access', workspace: '/', network: 'allow', processes: 1 })
      const child = sandbox.start({ argv: ['/bin/sh', '-c', 'read go; sleep 10 & wait'], stdin: 'pipe' })
      const exit = await withFree(0, () => (child.stdin.write('go\\n'), child.exited))
      await child.end()
      console.log(JSON.stringify(exit))`)
    expect(exit.passed).toEqual({ name: 'processes', value: 1 })
  })

  test('a cap that is no positive whole number is refused', async () => {
    await expect(capped('auto', 'full-access', { processes: Number.NaN })).rejects.toThrow(
      'processes must be a positive whole number, not NaN.',
    )
  })
})

test.runIf(usable.includes('bubblewrap'))(
  "a sandbox's own /dev/shm counts, and once if it is mapped",
  async () => {
    const sandbox = await capped('bubblewrap', 'workspace-write')
    const mapped = `file = open('/dev/shm/held', 'w+b'); file.truncate(40 * M); held = mmap.mmap(file.fileno(), 0)
for n in range(40): held.write(b'x' * M)
time.sleep(0.3)`
    expect(await endOf(sandbox, python(mapped))).toBe(0)
    const written = { ...sh('head -c 96M /dev/zero >/dev/shm/held; sleep 10'), toolchain: true }
    expect(await endOf(sandbox, written)).toEqual(MEMORY)
  },
)
