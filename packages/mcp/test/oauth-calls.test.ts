import { existsSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { expect, test } from 'vitest'
import { protectedServer } from './oauth/authorization-server.js'
import { setUp } from './oauth/support.js'

const NEEDS_LOGIN =
  'the server "tracker" needs a login. Ask the user to run `oda login tracker` in a terminal, then try again.'

async function signedIn() {
  const context = await setUp()
  await context.signIn()
  return { ...context, call: await context.connect() }
}

test('a server without auth works, and nothing is written', async () => {
  const { connect, tokenFile } = await setUp({ open: true })
  expect(await (await connect())()).toBe('ada')
  expect(existsSync(dirname(tokenFile))).toBe(false)
})

test('without a login the refusal names the command, and no client is registered', async () => {
  const { connect, seen } = await setUp()
  await expect(connect()).rejects.toMatchObject({ code: 'LOGIN_REQUIRED', message: NEEDS_LOGIN })
  await expect(connect({ name: 'my $server' })).rejects.toThrow("`oda login 'my $server'`")
  expect(seen.registrations).toBe(0)
})

test('a rejected Authorization header is named as the cause', async () => {
  const { connect } = await setUp({}, { headers: { Authorization: 'Bearer outdated' } })
  await expect(connect()).rejects.toMatchObject({ code: 'LOGIN_HEADER_REJECTED' })
})

test('five parallel calls that meet an expired token cause one refresh', async () => {
  const { call, expire, seen } = await signedIn()
  expire()
  expect(await Promise.all(Array.from({ length: 5 }, call))).toEqual(Array(5).fill('ada'))
  expect(seen.refreshes).toBe(1)
})

test('a late 401 for the old token causes no second refresh', async () => {
  const { call, expire, seen, settings } = await signedIn()
  let release
  settings.beforeRejecting = () => {
    settings.beforeRejecting = undefined
    return new Promise(resolve => (release = resolve))
  }
  await call()
  expire()
  const late = call()
  await expect.poll(() => release).toBeDefined()
  await call()
  release()
  expect(await late).toBe('ada')
  expect(seen.refreshes).toBe(1)
})

test('connections that share only the file lose no rotated refresh token', async () => {
  const { call, connect, expire, seen } = await signedIn()
  const calls = [call, await connect(), await connect()]
  for (const round of [1, 2, 3]) {
    expire()
    expect(await Promise.all(calls.map(each => each()))).toEqual(['ada', 'ada', 'ada'])
    expect(seen.refreshes).toBe(round)
  }
})

test('a token past its time is renewed before it is sent', async () => {
  const { call, stored, tokenFile, seen } = await signedIn()
  const file = stored()
  file.logins[0].expiresAt = 1
  writeFileSync(tokenFile, `\ufeff${JSON.stringify(file)}\r\n`)
  await call()
  expect(seen.refreshes).toBe(1)
})

test('a revoked login is tried once, and a new one is picked up by the same connection', async () => {
  const { call, expire, revoke, signIn, seen } = await signedIn()
  revoke()
  expire()
  await expect(call()).rejects.toThrow(NEEDS_LOGIN)
  await expect(call()).rejects.toThrow(NEEDS_LOGIN)
  expect(seen.refreshes).toBe(1)
  await signIn()
  expect(await call()).toBe('ada')
})

test('a passing fault in a refresh keeps the login, and its error holds no token', async () => {
  const { call, expire, settings } = await signedIn()
  settings.tokenError = 'temporarily_unavailable'
  expire()
  await expect(call()).rejects.toThrow(
    'the login to "tracker" could not be renewed: temporarily_unavailable (for [secret]).',
  )
  settings.tokenError = undefined
  expect(await call()).toBe('ada')
})

test('a renamed or repointed server gets no token', async () => {
  const { connect, seen } = await signedIn()
  const other = await protectedServer()
  await expect(connect({ url: other.url })).rejects.toThrow(NEEDS_LOGIN)
  expect(new Set(other.seen.requests)).toEqual(new Set([undefined]))
  await expect(connect({ name: 'renamed' })).rejects.toMatchObject({ code: 'LOGIN_REQUIRED' })
  expect(seen.refreshes).toBe(0)
})

test('a refresh token goes to its issuer, whatever token endpoint is named later', async () => {
  const { call, expire, settings, seen } = await signedIn()
  const other = await protectedServer()
  Object.assign(settings, { issuerPath: '/other', metadata: { token_endpoint: other.url } })
  expire()
  expect(await call()).toBe('ada')
  expect([seen.refreshes, other.seen.requests]).toEqual([1, []])
})

test('a missing scope is named', async () => {
  const { call, settings } = await signedIn()
  settings.needsScope = true
  await expect(call()).rejects.toThrow('the login to "tracker" lacks the scope "write".')
})
