import assert from 'node:assert/strict'
import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { CallResult, Chat, Tool } from '@oda/runtime'
import * as z from 'zod'
import type { Part } from '../part.js'
import { call, outcomeOf, type Rig } from '../rig.js'

const USERS = { short: 40, full: 200 }
/** Each with the calls that it makes all at once, none of which ends before it is stopped or has done much work. */
const GREEDY: Readonly<Record<string, readonly [count: number, tool: string, args: object]>> = {
  'wait for a person': [12, 'run_code', { code: 'await tools.pay()' }],
  sleep: [12, 'run_code', { code: 'await new Promise(resolve => setTimeout(resolve, 9e5))' }],
  spin: [2, 'run_code', { code: 'for (;;);' }],
  'fill the queue': [1100, 'run_code', { code: 'await new Promise(resolve => setTimeout(resolve, 9e5))' }],
  'search slowly': [50, 'search_files', { pattern: '(a+)+b' }],
}
const GREEDY_OF_A_KIND = 2

/** Letters alone, so that a learned type takes a token for a field's name. */
const tokenOf = (n: number): string =>
  `mark${String(n)
    .padStart(3, '0')
    .replace(/\d/g, d => 'ghijklmnop'.charAt(+d))}`
const tokensIn = (value: unknown): string[] => [...new Set(JSON.stringify(value).match(/mark[g-p]{3}/g))]

interface User {
  readonly token: string
  readonly chat: Chat
  /** The tokens in the chat's events. */
  readonly heard: Set<string>
}

const sharedTools: Tool[] = [
  {
    name: 'whoami',
    description: 'Says who is calling.',
    execute: (_, { context, chatId }) => ({ [z.string().parse(context)]: true, chatId }),
  },
  { name: 'pay', description: 'Waits for an approval.', policy: 'ask', execute: () => 'paid' },
]

function open(rig: Rig, n: number): User {
  const token = tokenOf(n)
  const workspace = join(rig.workspace, String(n))
  mkdirSync(workspace)
  writeFileSync(join(workspace, 'secret'), token)
  writeFileSync(join(workspace, 'slow'), `${'a'.repeat(40)}\n`)
  const chat = rig.oda.chat({
    id: token,
    context: token,
    workspace,
    reads: 'workspace',
    mode: 'workspace-write',
    tools: [{ name: 'mine', description: `The ledger of ${token}.`, execute: () => token }],
    approve: ({ signal }) => new Promise(resolve => signal.addEventListener('abort', () => resolve(false))),
  })
  const heard = new Set<string>()
  chat.subscribe(event => tokensIn(event).forEach(found => heard.add(found)))
  return { token, chat, heard }
}

/** Puts the user's token in all that a chat keeps. Every chat uses the same keys and gets the same ids. */
async function leaveTraces({ chat, token }: User): Promise<void> {
  await call(chat, 'state_set', { key: 'who', value: token })
  await call(chat, 'bash', { command: 'cp secret "$TMPDIR" && cat secret', background: true })
  await call(chat, 'job_output', { jobId: 'job-1', waitForEnd: true, timeoutMs: 600_000 })
}

/** Reads its own traces back, and tries to read a neighbour's. */
const LOOK_AROUND = (neighbour: number): string => `
  const fs = require('node:fs')
  const path = '../${neighbour}/secret'
  const identity = await tools.whoami()
  const bash = 'cat ' + path + ' "$TMPDIR"/../*/secret "$TMPDIR"/../../*/*/secret; cat "$TMPDIR/secret"'
  const own = {
    identity,
    tool: await tools.mine(),
    file: fs.readFileSync('secret', 'utf8'),
    temp: (await tools.bash({ command: bash })).stdout,
    state: await tools.state_get({ key: 'who' }),
    type: await tools.tool_describe({ names: ['whoami'] }),
    search: await tools.tool_search({ query: 'ledger' }),
  }
  const tries = await Promise.allSettled([
    fs.promises.readFile(path, 'utf8'),
    tools.read_file({ path }),
    tools.search_files({ pattern: 'mark', path: '..' }),
  ])
  return { own, reached: tries.filter(({ status }) => status === 'fulfilled') }`

const seenSchema = z.object({ own: z.record(z.string(), z.unknown()), reached: z.array(z.unknown()) })

async function lookAround(rig: Rig, { chat, token }: User, n: number, count: number): Promise<void> {
  const result = await chat.call('run_code', {
    code: LOOK_AROUND((n + 1 + rig.random.below(count - 1)) % count),
  })
  assert.ok(!result.isError, result.text)
  const { own, reached } = seenSchema.parse(outcomeOf(result).value)
  const { runId } = z.object({ runId: z.string() }).parse(result.value)
  const callId = chat.controls.history().runs.find(run => run.runId === runId)?.calls[0]?.callId
  const kept = {
    job: chat.controls.jobs?.output('job-1'),
    result: await call(chat, 'call_result', { runId, callId }),
    output: await call(chat, 'run_output', { runId }),
  }
  assert.deepEqual(reached, [])
  for (const [what, value] of Object.entries({ ...own, ...kept }))
    assert.deepEqual([what, tokensIn(value)], [what, [token]])
  rig.count('chats that saw only their own')
}

function flood(rig: Rig, { chat }: User, kind: string, signal: AbortSignal): Promise<CallResult>[] {
  const [count, tool, args] = GREEDY[kind] ?? assert.fail(kind)
  rig.count(`calls that ${kind}`, count)
  return Array.from({ length: count }, () => chat.call(tool, args, { signal }))
}

export const users: Part = {
  rounds: { short: 2, full: 3 },
  limits: { concurrentRuns: undefined },
  async round(rig) {
    const removeTools = rig.oda.addTools(sharedTools)
    const all = Array.from({ length: USERS[rig.short ? 'short' : 'full'] }, (_, n) => open(rig, n))
    await Promise.all(all.map(leaveTraces))

    const kinds = Object.keys(GREEDY).flatMap(kind => Array<string>(GREEDY_OF_A_KIND).fill(kind))
    const relent = new AbortController()
    const floods = all.flatMap((user, n) => (kinds[n] ? flood(rig, user, kinds[n], relent.signal) : []))
    // The greedy hold on to all that they have until every other chat has done its work.
    await Promise.all(all.map(async (user, n) => kinds[n] || lookAround(rig, user, n, all.length)))
    for (const [n, kind] of kinds.entries())
      if (kind === 'wait for a person') assert.notDeepEqual(all[n]?.chat.controls.questions(), [])
    relent.abort()
    const refused = (await Promise.all(floods)).filter(
      result => result.isError && result.code === 'RUN_QUEUE_FULL',
    )
    assert.ok(refused.length > 0, 'no run was refused for a full queue')
    rig.count('runs refused for a full queue', refused.length)
    await Promise.all(all.map(async (user, n) => kinds[n] && lookAround(rig, user, n, all.length)))

    for (const { token, heard } of all) assert.deepEqual([...heard], [token])
    await Promise.all(all.map(({ chat }) => chat.close()))
    removeTools()
    for (const n of all.keys()) rmSync(join(rig.workspace, String(n)), { recursive: true })
  },
}
