import { expect, test } from 'vitest'
import { nearestName } from '../src/index.js'

const names = ['create_issue', 'issue_read', 'create_pull_request', 'pull_request_read', 'get_gist'].map(
  name => `github.${name}`,
)

test.each([
  ['github.get_issue', 'github.issue_read'],
  ['github.get_pull_request', 'github.pull_request_read'],
  ['github.craete_issue', 'github.create_issue'],
  ['githb.get_gist', 'github.get_gist'],
  ['github.list_issue', undefined],
])('a guess at a reading tool is not taken for a slip for one that writes: %s', (name, nearest) => {
  expect(nearestName(name, names)).toBe(nearest)
})
