import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { tempFolder } from '../../../test/temp-folder.js'
import { backends, setUp, tool } from './support.js'

const options = { mode: 'workspace-write', limits: { spares: 0 }, chat: { toolMode: 'both' } }

async function open(more = {}) {
  const opened = await setUp({ ...options, ...more })
  const { chat } = opened
  const start = async (command, args = {}) =>
    (await chat.call('bash', { command, background: true, ...args })).value
  return { ...opened, start, read: (job, args = {}) => chat.call('job_output', { ...job, ...args }) }
}

/** The processes that have `word` on their command line. */
function processesWith(word) {
  return readdirSync('/proc').filter(pid => {
    try {
      return readFileSync(`/proc/${pid}/cmdline`, 'utf8').includes(word)
    } catch {
      return false
    }
  })
}
const sleeper = word => `bash -c 'echo up; while :; do sleep 1; done' ${word} & wait`

test('a job gives what is new, waits for a pattern or its end, and keeps its exit code', async () => {
  const { start, read, chat } = await open()
  const job = await start('echo one; until [ -e go ]; do sleep 0.02; done; echo two >&2; exit 3')
  expect(job).toEqual({ jobId: 'job-1' })
  expect((await read(job, { waitFor: '^one$' })).value).toEqual({
    state: 'running',
    stdout: 'one\n',
    stderr: '',
    matched: true,
  })
  expect((await read(job, { waitFor: 'one', timeoutMs: 30 })).text).toBe(
    '(no new output)\n[running; waitFor did not match]\nNotice from job_output: The wait ended after 30 ms, and the job still runs. waitFor matches output that was read earlier, but only new output counts.',
  )
  await chat.call('write_file', { path: 'go', content: '' })
  const ended = { state: 'exited', exitCode: 3, stdout: '' }
  expect((await read(job, { waitForEnd: true })).value).toEqual({ ...ended, stderr: 'two\n' })
  expect((await chat.call('job_stop', job)).value).toEqual({ ...ended, stderr: '' })
})

test('a job outlives the run that started it, and has a time limit only if it is given one', async () => {
  const { run, read } = await open()
  await run(`await tools.bash({ command: 'sleep 900', background: true })
    await tools.bash({ command: 'sleep 900', background: true, timeoutMs: 50 })`)
  expect((await read({ jobId: 'job-2' }, { waitForEnd: true })).value.state).toBe('timed-out')
  expect((await read({ jobId: 'job-1' })).value.state).toBe('running')
})

test('job_stop lets a job tidy up, and kills one that will not', async () => {
  const { start, read, chat } = await open()
  const loop = 'echo up; while :; do sleep 0.02; done 2>/dev/null'
  const jobs = [await start(`trap 'echo tidied; exit' TERM; ${loop}`), await start(`trap '' TERM; ${loop}`)]
  const stopped = jobs.map(async job => {
    await read(job, { waitFor: 'up' })
    return (await chat.call('job_stop', job)).text
  })
  expect(await Promise.all(stopped)).toEqual(['tidied\n[stopped]', '(no new output)\n[stopped]'])
})

test('jobs are bounded in number and in kept output, and say so', async () => {
  const { start, read, chat } = await open()
  const flood = await start('head -c 3000000 /dev/zero | tr "\\0" x; echo end')
  const { value, text } = await read(flood, { waitForEnd: true })
  expect([value.stdout.length, value.stdout.slice(-5)]).toEqual([1_048_576, 'xend\n'])
  expect(text).toContain(
    'Some output was dropped unread: a job keeps the last 1,048,576 bytes of each stream. To keep all of it, send it to a file.',
  )
  for (let count = 0; count < 16; count++) await read(await start('true'), { waitForEnd: true })
  expect((await read(flood)).text).toMatch(/^Error: this chat has no job "job-1"\. It keeps job-2, /)

  const starts = Array.from({ length: 9 }, () =>
    chat.call('bash', { command: 'sleep 900', background: true }),
  )
  expect((await Promise.all(starts)).filter(({ isError }) => isError).map(result => result.text)).toEqual([
    'Error: this chat already runs 8 jobs, which is the limit: job-18, job-19, job-20, job-21, job-22, job-23, job-24, job-25. End one with job_stop. Nothing was started.',
  ])
})

test.each([
  ['(', 'Invalid regular expression: /(/m: Unterminated group'],
  ['^(a+)+$', 'matching it took over 2000 ms'],
])('the pattern %s is refused, and takes no output', async (waitFor, detail) => {
  const { start, read } = await open()
  const job = await start(`echo ${'a'.repeat(50)}b`)
  expect((await read(job, { waitFor })).text).toBe(
    `Error: waitFor cannot be used: ${detail}. The job's output is still unread.`,
  )
  expect((await read(job, { waitForEnd: true })).value.stdout).toHaveLength(52)
})

test('a command that ends in & is told of background', async () => {
  const { chat } = await open()
  expect((await chat.call('bash', { command: 'sleep 900 &' })).text).toContain(
    'What a command puts in the background ends when the command does. To keep it running, call bash with background: true, and without & or nohup.',
  )
})

test("an embedder's own job_output takes the place of the built-in one", async () => {
  const { chat } = await open({ tools: [tool('job_output', { execute: () => 'mine' })] })
  expect((await chat.call('job_output', {})).value).toBe('mine')
})

describe.each(backends.filter(name => name !== 'seatbelt'))('under %s', backend => {
  test("a chat's jobs, temp folder and loopback are its own, and end with it", async () => {
    const { oda, chat, start, read, outside } = await open({ backend })
    const word = `${outside}/marker`
    const job = await start(sleeper(word))
    await read(job, { waitFor: 'up' })
    const temp = (await chat.call('bash', { command: 'printf %s "$TMPDIR"; touch "$TMPDIR/a"' })).value.stdout
    const serving = await start(`node -e 'net.createServer().listen(3000, () => console.log("up"))'`)
    await read(serving, { waitFor: 'up' })

    const other = oda.chat({ toolMode: 'both' })
    expect((await other.call('job_stop', job)).text).toBe(
      'Error: this chat has no job "job-1". Start one with bash and background: true.',
    )
    const command = `ls "$TMPDIR"; touch ${temp}/b && echo wrote; echo >/dev/tcp/127.0.0.1/3000 && echo reached`
    expect((await other.call('bash', { command })).value.stdout).toBe('')

    expect(processesWith(word)).not.toEqual([])
    await chat.close()
    expect(processesWith(word)).toEqual([])
    expect(existsSync(temp)).toBe(false)
  })

  test.each(['is killed', 'has nothing left to do'])('jobs end with a host that %s', async ending => {
    const [workspace, temp] = [tempFolder(), tempFolder()]
    const word = join(workspace, 'marker')
    const script = `import { createOda } from '${new URL('../dist/index.js', import.meta.url).href}'
      const chat = (await createOda({ mode: 'workspace-write', backend: '${backend}' })).chat({ toolMode: 'both' })
      const { value } = await chat.call('bash', { command: process.env.JOB, background: true })
      console.log((await chat.call('job_output', { ...value, waitFor: 'up' })).text)
      process.stdin.resume()`
    const host = spawn(process.execPath, ['--input-type=module', '-e', script], {
      cwd: workspace,
      env: { PATH: process.env.PATH, TMPDIR: temp, JOB: sleeper(word) },
    })
    onTestFinished(() => void host.kill('SIGKILL'))
    expect(String(await once(host.stdout, 'data'))).toBe('up\n[running]\n')
    expect(processesWith(word)).not.toEqual([])
    if (ending === 'is killed') host.kill('SIGKILL')
    else host.stdin.end()
    await once(host, 'exit')
    await expect.poll(() => [...processesWith(word), ...readdirSync(temp)]).toEqual([])
  })
})
