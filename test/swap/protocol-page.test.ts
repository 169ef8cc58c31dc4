// Each side of docs/protocol.md, played with the page's own bytes against the other side's real code.
import { once } from 'node:events'
import { Duplex, PassThrough } from 'node:stream'
import { text } from 'node:stream/consumers'
import { createCodeRunner, createLocalLauncher } from '@oda/code-runner'
import { createConfinement } from '@oda/confinement'
import { expect, onTestFinished, test } from 'vitest'
import { tempFolder } from '../temp-folder.js'

const mark = (character: string) => `\x00\x1e${character}`

function frame(head: object, body?: unknown) {
  const parts = [JSON.stringify(head), JSON.stringify(body) ?? ''].map(part => Buffer.from(part))
  const lengths = Buffer.alloc(8)
  for (const [index, part] of parts.entries()) lengths.writeUInt32BE(part.length, index * 4)
  return Buffer.concat([lengths, ...parts])
}

/** Gives a function that waits for the next frame, as its head and any body. */
function framesOf(stream) {
  let unread = Buffer.alloc(0)
  stream.on('data', chunk => (unread = Buffer.concat([unread, chunk])))
  return async () => {
    while (unread.length < 8 || unread.length < 8 + unread.readUInt32BE(0) + unread.readUInt32BE(4))
      await once(stream, 'data')
    const headEnd = 8 + unread.readUInt32BE(0)
    const end = headEnd + unread.readUInt32BE(4)
    const parts = [unread.toString('utf8', 8, headEnd), unread.toString('utf8', headEnd, end)]
    unread = unread.subarray(end)
    return parts.filter(Boolean).map(part => JSON.parse(part))
  }
}

/** Runs a program on a child that is only `play`. */
async function runAgainst(play, backend = 'played') {
  const [toChild, toHost, stdout, stderr] = Array.from({ length: 4 }, () => new PassThrough())
  let exit
  const exited = new Promise(resolve => (exit = resolve))
  const end = async () => {
    for (const stream of [toHost, stdout, stderr]) stream.end()
    exit({ exitCode: null, signal: 'SIGKILL' })
  }
  const child = {
    backend,
    enforcement: 'full',
    channel: Duplex.from({ readable: toHost, writable: toChild }).on('error', () => {}),
    stdout,
    stderr,
    exited,
    end,
    keepHostAlive() {},
  }
  const runner = createCodeRunner({
    launcher: { launch: async () => child },
    limits: { spares: 0, outputBytes: 1000 },
  })
  onTestFinished(() => runner.close())
  const send = (head, body?) => toHost.write(frame(head, body))
  const [outcome] = await Promise.all([
    runner.run({ program: 'return 1', bindings: { tools: { echo: args => args } } }),
    play({ next: framesOf(toChild), send, stdout, stderr, exit }),
  ])
  return outcome
}

const started = { type: 'started', version: 1 }

test('the real child serves a host that knows only the page', async () => {
  const access = { mode: 'read-only', workspace: tempFolder(), network: 'deny' }
  const child = await createLocalLauncher(createConfinement()).launch(access, { heapMiB: 64 })
  onTestFinished(() => child.end())
  const [next, printed] = [framesOf(child.channel), Promise.all([text(child.stdout), text(child.stderr)])]
  const prepared = `return ['Advice.', async () => {
    const fs = await $oda$modules.load('node:fs')
    console.warn('a\\nb'); process.stderr.write('c'); process.stdout.write('\\0\\x1e'); fs.writeSync(2, 'd')
    return [await api.git.log({ n: 1, cursor: undefined }), await api.git.log().catch(error => error.data)]
  }]`
  child.channel.write(frame({ type: 'paths', global: 'api' }, [['git', 'log']]))
  child.channel.write(frame({ type: 'start', version: 1, valueBytes: 100 }, prepared))
  const call = { type: 'call', global: 'api', path: ['git', 'log'] }
  expect(await next()).toEqual([started])
  expect(await next()).toEqual([{ ...call, id: 1, omitted: ['cursor'] }, { n: 1 }])
  child.channel.write(frame({ type: 'result', id: 1 }, 'first'))
  expect(await next()).toEqual([{ ...call, id: 2 }, {}])
  child.channel.write(frame({ type: 'error', id: 2, toolName: 'git.log', message: 'no' }, 404))
  expect(await next()).toEqual([{ type: 'returned' }, ['first', 404]])
  await child.end()
  expect(await printed).toEqual([
    `${mark('w')}a\nb${mark('.')}${mark('2')}c${mark('.')}${mark('!')}${mark('|')}${mark('|')}`,
    `${mark('|')}d${mark('|')}`,
  ])
})

test('the real host serves a child that knows only the page', async () => {
  const outcome = await runAgainst(async ({ next, send, stdout, stderr }) => {
    expect(await next()).toEqual([{ type: 'paths', global: 'tools' }, [['echo']]])
    expect(await next()).toEqual([{ type: 'start', version: 1, valueBytes: 1000 }, expect.any(String)])
    send(started)
    send({ type: 'call', id: 1, global: 'tools', path: ['echo'] }, { n: 1 })
    expect(await next()).toEqual([{ type: 'result', id: 1 }, { n: 1 }])
    stderr.write(`${mark('|')}third\n${mark('|')}`)
    stdout.write(`first${mark('i')}sec\nond${mark('.')}${mark('|')}${mark('|')}${mark('!')}${mark('x')}`)
    send({ type: 'returned' }, [1])
  })
  expect(outcome.value).toEqual([1])
  expect(outcome.logs.map(({ level, text }) => `${level} ${text}`)).toEqual([
    'log first',
    'info sec\nond',
    'error third',
    'log \x00\x1e\x00\x1ex',
  ])
})

test.each([
  ['none', 'EROFS', false],
  ['bubblewrap', 'EROFS', true],
  ['bubblewrap', 'EACCES', false],
  ['seatbelt', 'EPERM', true],
  ['seatbelt', 'EROFS', false],
  ['another', 'EACCES', true],
])('under the backend %s, whether %s is a denial is %s', async (backend, code, denied) => {
  const { sandbox } = await runAgainst(
    ({ send }) => [started, { type: 'denied', code }, { type: 'returned' }].map(head => send(head)),
    backend,
  )
  expect(sandbox.denied).toBe(denied)
})

test('a last frame counts although the exit was reported before it', async () => {
  const outcome = await runAgainst(async ({ next, send, exit }) => {
    await next()
    exit({ exitCode: 0, signal: null })
    await new Promise(resolve => setImmediate(resolve))
    send(started)
    send({ type: 'returned' }, 'late')
  })
  expect(outcome.value).toBe('late')
})
