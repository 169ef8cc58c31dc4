import assert from 'node:assert/strict'
import { setTimeout as pause } from 'node:timers/promises'
import type { Tool } from '@oda/protocol'
import { type Chat, createOda, type Oda } from '@oda/runtime'
import { beside, inMs, type Table } from './figures.js'
import { bareNode, median, timed } from './measure.js'

const SAMPLES = 25
/** Long enough for the next spare to be ready. */
const PAUSE_MS = 300

const list = (text: string): string[] => text.split(' ')
const SERVERS = list('github gitlab jira linear slack notion drive stripe sentry datadog')
const VERBS = list('get list create update delete search archive export assign subscribe')
const NOUNS = list(
  'issue pull_request comment label milestone project user team channel message page file invoice customer alert dashboard release webhook branch audit_event',
)
const QUERIES = [
  'create issue',
  'list open pull requests for a team',
  'stripe.get_invoice',
  'dashbord',
  'sub',
  'find the messages that a user sent to a channel in the last week and export them',
  'workspace permission id',
]

function toolFor(server: string, verb: string, noun: string): Tool {
  const thing = noun.replace('_', ' ')
  return {
    name: `${verb}_${noun}`,
    description:
      `${verb} a ${thing} in a ${server} workspace. Identify the ${thing} by its id, or narrow it down by owner, state and ` +
      `date. Needs the ${noun}:${verb} permission. Long results come in pages: pass the cursor of the last response to go on.`,
    inputSchema: {
      type: 'object',
      properties: {
        id: { type: 'string', description: `The id of the ${thing} in ${server}.` },
        owner: { type: 'string', description: `Who may ${verb} it.` },
        state: { type: 'string', enum: ['open', 'closed', 'all'] },
        since: { type: 'string', format: 'date-time' },
        labels: { type: 'array', items: { type: 'string' } },
        page: {
          type: 'object',
          properties: { cursor: { type: 'string' }, size: { type: 'integer', minimum: 1, maximum: 100 } },
        },
      },
      required: ['id'],
    },
    execute: () => noun,
  }
}

/** A chat with `perServer` tools from each of ten servers. */
export async function chatWith(perServer: number): Promise<{ chat: Chat; oda: Oda }> {
  const oda = await createOda()
  for (const server of SERVERS) {
    const tools = VERBS.flatMap(verb => NOUNS.map(noun => toolFor(server, verb, noun)))
    oda.addTools(tools.slice(0, perServer), { namespace: server })
  }
  return { chat: oda.chat(), oda }
}

function search(chat: Chat, query: string): Promise<number> {
  return timed(async () => assert.match((await chat.call('tool_search', { query })).text, /^\w+\.\w+: /))
}

async function warmRun(chat: Chat): Promise<number> {
  await pause(PAUSE_MS)
  const code = 'return await tools.github.get_issue({ id: "7" })'
  return timed(async () => assert.equal((await chat.call('run_code', { code })).text, 'issue'))
}

export async function manyTools(): Promise<Table> {
  const [few, many] = [await chatWith(1), await chatWith(VERBS.length * NOUNS.length)]
  const fewRuns: number[] = []
  const manyRuns: number[] = []
  for (let sample = 0; sample < SAMPLES; sample++) {
    fewRuns.push(await warmRun(few.chat))
    manyRuns.push(await warmRun(many.chat))
  }
  const [withFew, withMany] = [median(fewRuns), median(manyRuns)]

  const first = await search(many.chat, 'get user')
  const medians: number[] = []
  const floors: number[] = []
  for (const query of QUERIES) {
    floors.push(await timed(bareNode))
    const times: number[] = []
    for (let sample = 0; sample < SAMPLES; sample++) times.push(await search(many.chat, query))
    medians.push(median(times))
  }
  const fresh = await chatWith(VERBS.length * NOUNS.length)
  const cold = await search(fresh.chat, 'get user')
  await Promise.all([few, many, fresh].map(({ oda }) => oda.close()))
  const floor = median(floors)
  return [
    ['With 2,000 tools', 'Time', 'Compared with'],
    ['A search', beside(median(medians), floor), '`node -e 0`'],
    ['The slowest of seven queries', beside(Math.max(...medians), floor), '`node -e 0`'],
    ["A chat's first search, timed once", inMs(first), ''],
    ['A search before the tools are indexed, timed once', inMs(cold), ''],
    ['A warm run with one tool call', beside(withMany, withFew), 'ten tools'],
  ]
}
