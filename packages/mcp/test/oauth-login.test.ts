import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs'
import { dirname } from 'node:path'
import { describe, expect, test, vi } from 'vitest'
import { setUp } from './oauth/support.js'

const oauth = { clientId: 'fixed', clientSecret: 'fixed-client-secret', scope: 'read write' }

describe('signing in', () => {
  test.each([['none'], ['client_secret_basic']])(
    'it registers a client (%s), proves PKCE and reports every secret',
    async method => {
      const metadata = { token_endpoint_auth_methods_supported: [method] }
      const { signIn, connect, expire, seen, secrets, pages, url } = await setUp({ metadata })
      await signIn()
      expect(await (await pages[0]).text()).toBe('Oda is signed in to tracker. You can close this page.\n')
      expect(seen.authorizations).toMatchObject([
        { code_challenge_method: 'S256', resource: url, scope: 'read' },
      ])
      expire()
      expect(await (await connect())()).toBe('ada')
      expect(new Set(seen.issued.map(secrets.redact))).toEqual(new Set(['[secret]']))
    },
  )

  test('a configured client is used, also to refresh, and its secret is not copied', async () => {
    const { signIn, connect, expire, seen, tokenFile } = await setUp({}, { oauth })
    await signIn()
    expire()
    expect(await (await connect())()).toBe('ada')
    expect(seen).toMatchObject({ registrations: 0, refreshes: 1, authorizations: [{ scope: 'read write' }] })
    expect(readFileSync(tokenFile, 'utf8')).not.toContain(oauth.clientSecret)
  })

  test.each([
    ['issues', 'issues'],
    ['', undefined],
  ])('with the scope %j written down, no other is asked for', async (scope, asked) => {
    const scopes_supported = ['issues', 'admin', 'offline_access']
    const offered = { metadata: { scopes_supported }, resource: { scopes_supported } }
    const { signIn, seen } = await setUp(offered, { oauth: { scope } })
    await signIn()
    expect(seen.authorizations.map(query => query.scope)).toEqual([asked])
  })

  test('a configured secret does not follow the server to another issuer', async () => {
    const { signIn, settings } = await setUp({}, { oauth })
    await signIn()
    settings.issuerPath = '/other'
    await expect(signIn()).rejects.toMatchObject({ code: 'LOGIN_ISSUER_CHANGED' })
  })

  test('a stray or forged callback does not end the wait', async () => {
    const { signIn } = await setUp()
    const statuses = []
    async function open(url) {
      const back = new URL(url).searchParams.get('redirect_uri')
      for (const rest of ['/../favicon.ico', '?code=x', '?code=x&state=wrong', '?error=access_denied&state='])
        statuses.push((await fetch(back + rest)).status)
      await fetch(url)
    }
    await signIn({ open })
    expect(statuses).toEqual([404, 400, 400, 400])
  })

  test('a denial is an error, is shown as text and leaves the earlier login', async () => {
    const { signIn, settings, pages, stored } = await setUp()
    await signIn()
    const before = stored()
    settings.denial = { error: 'access_denied', error_description: '<b>no</b>\u001b[2J' }
    await expect(signIn()).rejects.toThrow(
      'the sign-in to "tracker" was refused: access_denied: <b>no</b> [2J',
    )
    expect((await pages[1]).headers.get('content-type')).toBe('text/plain; charset=utf-8')
    expect(stored()).toEqual(before)
  })

  test('a sign-in that nobody finishes times out', async () => {
    const { signIn } = await setUp()
    await expect(signIn({ open() {}, timeoutMs: 200 })).rejects.toThrow(
      'the sign-in to "tracker" was not finished within 0.2 s. Run `oda login tracker` again.',
    )
  })

  test('a sign-in can be cancelled', async () => {
    const { signIn } = await setUp()
    const controller = new AbortController()
    const cancelled = signIn({ open: () => controller.abort(), signal: controller.signal })
    await expect(cancelled).rejects.toThrow('the sign-in to "tracker" was cancelled.')
  })

  test.each([
    [
      'an address that is not http',
      { metadata: { authorization_endpoint: 'file:///nothing' } },
      'LOGIN_URL_REFUSED',
    ],
    [
      'a server without registration',
      { metadata: { registration_endpoint: undefined } },
      'LOGIN_CLIENT_REQUIRED',
    ],
    [
      'a server that does not list PKCE',
      { metadata: { code_challenge_methods_supported: undefined } },
      'LOGIN_PKCE_MISSING',
    ],
    [
      'a server with plain PKCE only',
      { metadata: { code_challenge_methods_supported: ['plain'] } },
      'LOGIN_PKCE_MISSING',
    ],
    [
      'a server without metadata',
      { missing: '/.well-known/oauth-authorization-server' },
      'LOGIN_PKCE_MISSING',
    ],
    ['a server without OAuth', { open: true }, 'LOGIN_NOT_OFFERED'],
  ])('%s opens no browser', async (_, settings, code) => {
    const open = vi.fn()
    await expect((await setUp(settings)).signIn({ open })).rejects.toMatchObject({ code })
    expect(open).not.toHaveBeenCalled()
  })

  test('an answer of the authorization server is read only up to 1 MiB', async () => {
    const { signIn } = await setUp({ metadata: { padding: 'x'.repeat(2 ** 20) } })
    await expect(signIn()).rejects.toThrow('could not sign in to "tracker": the answer was larger than 1 MiB')
  })

  test('an answer from another issuer is not redeemed', async () => {
    const { signIn, tokenFile } = await setUp({ iss: 'http://127.0.0.1/other' })
    await expect(signIn()).rejects.toThrow(/^could not sign in to "tracker": .*issuer/i)
    expect(existsSync(tokenFile)).toBe(false)
  })

  test.each([
    ['a code', { tokenError: 'invalid_grant' }, {}, 'invalid_grant (for [secret])'],
    [
      'a client secret',
      {},
      { oauth: { ...oauth, clientSecret: 'mistyped' } },
      'invalid_client (wrong secret [secret])',
    ],
  ])('%s that the server quotes is not in the error', async (_, settings, config, detail) => {
    const { signIn } = await setUp(settings, config)
    await expect(signIn({ secrets: undefined })).rejects.toThrow(`could not sign in to "tracker": ${detail}`)
  })
})

describe('the token file', () => {
  test('concurrent logins all reach it, and only the user can read it', async () => {
    const { signIn, stored, tokenFile } = await setUp()
    const names = ['__proto__', 'a', 'b', 'c', 'd', 'e']
    await Promise.all(names.map(name => signIn({ name })))
    expect(
      stored()
        .logins.map(login => login.server)
        .sort(),
    ).toEqual(names)
    expect([tokenFile, dirname(tokenFile)].map(path => statSync(path).mode & 0o777)).toEqual([0o600, 0o700])
    expect(readdirSync(dirname(tokenFile))).toEqual(['tokens.json'])
  })

  test('the lock of a process that has ended is taken over', async () => {
    const { signIn, stored, tokenFile } = await setUp()
    mkdirSync(`${tokenFile}.lock`, { recursive: true })
    utimesSync(`${tokenFile}.lock`, 1, 1)
    await Promise.all([signIn(), signIn({ name: 'other' })])
    expect(stored().logins).toHaveLength(2)
  })

  test.each([
    ['{"accessToken": abcdef', 'cannot be used: it is not JSON. It was left as it is'],
    ['{"version":1,"logins":[{}]}', 'cannot be used: logins[0].server is missing or wrong.'],
    ['{"version":2}', 'has format 2, from a newer Oda.'],
  ])('%s is reported and kept, and stops only servers that need it', async (text, message) => {
    const { signIn, connect, settings, tokenFile } = await setUp()
    mkdirSync(dirname(tokenFile))
    writeFileSync(tokenFile, text)
    await expect(signIn()).rejects.toThrow(message)
    await expect(connect()).rejects.toThrow(message)
    settings.open = true
    expect(await (await connect())()).toBe('ada')
    expect(readFileSync(tokenFile, 'utf8')).toBe(text)
  })
})
