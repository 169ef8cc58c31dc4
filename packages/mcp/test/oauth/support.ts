import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client'
import { createSecrets } from '@oda/config/internal'
import { onTestFinished } from 'vitest'
import { tempFolder } from '../../../../test/temp-folder.js'
import { login } from '../../src/oauth/login.js'
import { serverAuth } from '../../src/oauth/server-auth.js'
import { protectedServer } from './authorization-server.js'

/** A protected server, an empty config folder, and a person who follows every sign-in address. */
export async function setUp(settings, config) {
  const remote = await protectedServer(settings)
  const tokenFile = join(tempFolder(), 'oda', 'tokens.json')
  const secrets = createSecrets()
  const server = { url: remote.url, ...config }
  const pages = []
  const open = url => void pages.push(fetch(url))
  return {
    ...remote,
    tokenFile,
    secrets,
    pages,
    stored: () => JSON.parse(readFileSync(tokenFile, 'utf8')),
    signIn: ({ name = 'tracker', ...options } = {}) =>
      login(name, server, { tokenFile, secrets, open, ...options }),
    /** Resolves to a function that calls the server's tool. */
    connect: async ({ name = 'tracker', ...changes } = {}) => {
      const target = { ...server, ...changes }
      const client = new Client({ name: 'test', version: '1' }, { versionNegotiation: { mode: 'auto' } })
      onTestFinished(() => client.close())
      const options = {
        requestInit: { headers: target.headers },
        ...serverAuth(name, target, { tokenFile, secrets }),
      }
      await client.connect(new StreamableHTTPClientTransport(new URL(target.url), options))
      return async () => (await client.callTool({ name: 'whoami', arguments: {} })).content[0].text
    },
  }
}
