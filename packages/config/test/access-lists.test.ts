import { homedir } from 'node:os'
import { expect, test } from 'vitest'
import { saved } from './support.js'

test('writable, allowHosts and commandEnv take variables, and an entry may stand alone', async () => {
  const { load } = saved(
    {
      writable: '~/app/.git',
      allowHosts: ['*.example.org', '127.0.0.1:${PORT}'],
      commandEnv: ['EDITOR', 'STAGE=${STAGE:-test}'],
    },
    { PORT: '5432' },
  )
  expect(await load()).toMatchObject({
    writable: [`${homedir()}/app/.git`],
    allowHosts: ['*.example.org', '127.0.0.1:5432'],
    commandEnv: ['EDITOR', 'STAGE=test'],
    warnings: [],
  })
})

test.each([
  ['allowHosts', 'https://registry.example/npm', 'this is not a host. Write "registry.example".'],
  ['allowHosts', '*', 'To reach every host, set network to "allow".'],
  ['allowHosts', '10.0.0.0/8', 'A wildcard or range of addresses cannot be listed.'],
  ['allowHosts', '${UNSET}', 'until then, this entry is left out.'],
  ['commandEnv', 'AWS_*', 'this is not a variable.'],
  ['writable', 3, 'this is not a path.'],
  ['readable', '${UNSET}/data', 'until then, this entry is left out.'],
])('%s leaves out %j with a warning, and keeps the rest', async (key, entry, warning) => {
  const good = { allowHosts: 'a.example', commandEnv: 'EDITOR', writable: '/data', readable: '/data' }[key]
  const config = await saved({ [key]: [entry, good] }).load()
  expect(config[key]).toEqual([good])
  expect(config.warnings).toEqual([expect.stringContaining(warning)])
})

test('a value of reads that is not known stops the config, rather than leaving all readable', async () => {
  await expect(saved({ reads: 'workspaces' }).load()).rejects.toThrow(/reads.*workspace/)
})

test('a token that commands are given is a known secret', async () => {
  const { secrets } = await saved({ commandEnv: ['NPM_TOKEN'] }, { NPM_TOKEN: 'npm_0123456789abcdef' }).load()
  expect(secrets.redact('got npm_0123456789abcdef')).toBe('got [secret]')
})
