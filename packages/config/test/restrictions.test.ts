import { homedir } from 'node:os'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { saved } from './support.js'

test('hidden and readOnly take ~, relative paths and variables', async () => {
  const paths = ['~/.ssh', 'keys', '${workspaceFolder}/.git', '${DATA}/a']
  const { folder, path, load } = saved({ hidden: paths, readOnly: paths }, { DATA: '/data' })
  const absolute = [join(homedir(), '.ssh'), join(folder, 'keys'), '/project/.git', '/data/a']
  expect(await load({ workspace: '/project' })).toMatchObject({
    hidden: [path, ...absolute],
    readOnly: absolute,
  })
})

test('a path may stand alone, and one that cannot be read leaves the others held', async () => {
  const { path, load } = saved({ hidden: ['${UNSET}/a', 3, '', '${UNSET:-}', '/b'], readOnly: '/c' })
  expect(await load()).toMatchObject({ hidden: [path, '/b'], readOnly: ['/c'] })
})

test.each([
  [{}, {}],
  [{ disabledTools: [], includeTools: null }, { excludeTools: [] }],
  [
    { disabledTools: ['a'], excludeTools: ['a', 'b'], disabled_tools: 'c' },
    { excludeTools: ['a', 'b', 'c'] },
  ],
  [{ includeTools: ['a', 'b'], enabled_tools: ['b', 'c'] }, { includeTools: ['b'] }],
  [
    { includeTools: ['a(x, y)'], excludeTools: ['b()'] },
    { includeTools: ['a'], excludeTools: ['b'] },
  ],
  [{ includeTools: [] }, { includeTools: [] }],
  [{ tools: ['a'] }, { includeTools: ['a'] }],
  [{ tools: ['*'] }, {}],
  [
    { disabledTools: ['*'], includeTools: ['a'] },
    { includeTools: [], excludeTools: [] },
  ],
  [{ concurrency: 2 }, { concurrency: 2 }],
  [{ concurrency: 0 }, {}],
  [{ roots: ['.', '${MORE:-docs}'] }, { roots: ['.', 'docs'] }],
  [{ roots: [{ uri: 'file:///' }] }, { roots: [] }],
  [{ oauth: { scopes: ['read', '${MORE:-list}'] } }, { oauth: { scope: 'read list' } }],
  [{ oauth: { scope: 'read', scopes: ['write'] } }, { oauth: { scope: 'read' } }],
  [{ scopes: ['read'] }, { oauth: { scope: 'read' } }],
])('a server with %j is read as %j', async (written, read) => {
  const { servers } = await saved({ mcpServers: { a: { url: 'http://x', ...written } } }).load()
  expect(servers.a).toEqual({ url: 'http://x', headers: {}, ...read })
})

test.each([
  [{ mcp: { excluded: ['b'] } }],
  [{ mcp: { allowed: ['a'] } }],
  [{ mcp: { allowed: ['a', 'b'], excluded: 'b' } }],
  [{ excludeMCPServers: ['b'] }],
  [{ allowMCPServers: ['a'] }],
  [{ disabledMcpjsonServers: ['b'] }],
  [{ deniedMcpServers: [{ serverName: 'b' }] }],
  [{ projects: { '/here': { disabledMcpServers: ['b'] }, '/there': { disabledMcpServers: ['a'] } } }],
])('%j leaves a server out, whatever is wrong with it', async lists => {
  const { load } = saved({ mcpServers: { a: { command: 'x' }, b: { command: '${UNSET}' } }, ...lists })
  const { servers, unavailableServers, warnings } = await load({ workspace: '/here' })
  expect([Object.keys(servers), unavailableServers, warnings]).toEqual([['a'], [], []])
})

test.each([
  { deniedMcpServers: [{ serverName: 'b' }, { serverUrl: 'https://x.example/*' }] },
  { allowedMcpServers: [{ serverName: 'a' }, { serverUrl: 'https://x.example/*' }] },
])('in %j the names hold, although another item cannot', async lists => {
  const { servers, warnings } = await saved({
    mcpServers: { a: { command: 'x' }, b: { command: 'x' } },
    ...lists,
  }).load()
  expect(Object.keys(servers)).toEqual(['a'])
  expect(warnings).toEqual([
    expect.stringContaining("this is not a server's name, so it neither allows nor excludes one."),
  ])
})
