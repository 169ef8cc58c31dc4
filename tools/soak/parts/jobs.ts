import assert from 'node:assert/strict'
import { randomUUID } from 'node:crypto'
import type { Chat } from '@oda/runtime'
import * as z from 'zod'
import { describe, marked } from '../marked.js'
import type { Part } from '../part.js'
import { assertFails, assertWorks, call, MODES, type Rig } from '../rig.js'

const MOST_RUNNING = 8
const outputSchema = z.object({ state: z.string(), stdout: z.string(), matched: z.boolean().optional() })

/** What a job does after it has printed its token. None ends by itself. */
const BEHAVIOURS = [
  'sleep 900',
  'setsid sleep 900 & sleep 900',
  'trap "" TERM; sleep 900',
  'head -c 5000000 /dev/zero >&2; sleep 900',
  'while :; do echo tick >&2; sleep 0.01; done',
  '[ -z "$TMPDIR" ] || { mkdir "$TMPDIR/$RANDOM$RANDOM" && cd "$_" && touch file && chmod 0 .; }; sleep 900',
]

async function oneJob(rig: Rig, chat: Chat, allRunning: () => Promise<void>): Promise<void> {
  const token = randomUUID()
  const command = `echo ${token}; ${rig.random.pick(BEHAVIOURS)}`
  const ending = rig.random.pick(['job_stop', 'the person', 'the chat'])
  const job = z.object({ jobId: z.string() }).parse(await call(chat, 'bash', { command, background: true }))
  const { state, stdout } = outputSchema.parse(
    await call(chat, 'job_output', { ...job, waitFor: token, timeoutMs: 600_000 }),
  )
  assert.deepEqual([state, stdout], ['running', `${token}\n`])
  await allRunning()
  if (ending === 'the person') await chat.controls.jobs?.stop(job.jobId)
  if (ending !== 'the chat') {
    const tool = ending === 'job_stop' ? 'job_stop' : 'job_output'
    assert.equal(outputSchema.parse(await call(chat, tool, job)).state, 'stopped')
  }
  rig.count(`jobs ended by ${ending}`)
}

async function fullChat(rig: Rig, chat: Chat): Promise<void> {
  let arrived = 0
  let fill: () => void
  const full = new Promise<void>(resolve => (fill = resolve)).then(async () => {
    assertFails(await chat.call('bash', { command: 'true', background: true }), /already runs 8 jobs/)
    await assertWorks(chat)
  })
  const allRunning = (): Promise<void> => (++arrived === MOST_RUNNING && fill(), full)
  await Promise.all(Array.from({ length: MOST_RUNNING }, () => oneJob(rig, chat, allRunning)))
  // The chat closes with a start and a wait under way.
  const late = [
    chat.call('bash', { command: 'sleep 900', background: true }),
    chat.call('job_output', { jobId: 'job-1', waitForEnd: true }),
  ]
  await chat.close()
  await Promise.all(late)
}

export const jobs: Part = {
  rounds: { short: 2, full: 15 },
  async round(rig) {
    await Promise.all(MODES.map(mode => fullChat(rig, rig.oda.chat({ mode }))))
    const sleepers = marked(rig.mark).filter(({ argv }) => argv[0] === 'sleep')
    assert.deepEqual(sleepers.map(describe), [])
  },
}
