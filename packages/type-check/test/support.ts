import { afterAll } from 'vitest'
import { createTypeChecker } from '../src/index.js'

export const string = { type: 'string' }
const number = { type: 'number' }
export const object = (properties, required = [], rest = {}) => ({
  type: 'object',
  properties,
  required,
  ...rest,
})
const listOf = items => ({ type: 'array', items })
const issue = object({ number, title: string, user: object({ login: string }, ['login']) }, [
  'number',
  'title',
])

export const tools = [
  {
    path: ['read'],
    inputSchema: object({ path: string, limit: { type: 'integer', minimum: 1 } }, ['path'], {
      additionalProperties: false,
    }),
    outputSchema: string,
  },
  { path: ['echo'] },
  { path: ['package_run'] },
  {
    path: ['bash'],
    outputSchema: { anyOf: [object({ stdout: string }, ['stdout']), object({ jobId: string }, ['jobId'])] },
  },
  {
    path: ['git-hub', 'list-issues'],
    plainPath: ['git_hub', 'list_issues'],
    hasRaw: true,
    inputSchema: object({
      state: { enum: ['open', 'closed'] },
      labels: listOf(string),
      page: object({ size: number }, ['size']),
      cursor: { type: 'string', default: null },
    }),
    outputSchema: object(
      { issues: listOf(issue), next: string, counts: { type: 'object', additionalProperties: number } },
      ['issues'],
    ),
  },
  {
    path: ['git-hub', 'enable'],
    plainPath: ['git_hub', 'enable'],
    inputSchema: object({ set: { type: 'string', default: 'all' } }, ['set']),
  },
  {
    path: ['shop', 'pay'],
    inputSchema: object(
      {
        by: {
          oneOf: [
            object({ kind: { const: 'card' }, card: string }, ['kind', 'card']),
            object({ kind: { const: 'cash' } }, ['kind']),
          ],
        },
      },
      ['by'],
    ),
  },
]

const checker = createTypeChecker()
afterAll(() => checker.close())

const check = (program, rest = {}) =>
  checker.check({
    program,
    tools,
    denied: [{ path: ['deploy'] }],
    changing: ['git-hub', 'late'],
    adder: { path: ['package_run'], replaces: [] },
    ...rest,
  })

/** A line for each finding, with `!` if it is certain. */
export async function found(program, rest = {}) {
  const { findings, incomplete } = await check(program, rest)
  const lines = findings.map(
    ({ line, column, message, certain }) => `${line}:${column}${certain ? '!' : ''} ${message}`,
  )
  return [...lines, ...(incomplete ? [incomplete] : [])].join('\n')
}
