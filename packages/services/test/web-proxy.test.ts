import { execFile } from 'node:child_process'
import { once } from 'node:events'
import { connect, createServer } from 'node:net'
import { pipeline } from 'node:stream'
import { promisify } from 'node:util'
import { serveOnLoopback } from '@oda/loopback'
import { expect, onTestFinished, test } from 'vitest'
import { certificate, FAR, proxy, serve, useNetworkVariables } from '../../../test/proxy.js'
import { createWeb } from '../src/index.js'
import { proxyFor } from '@oda/util/internal'

const hello = (_request, response) => response.end('hello')
/** The body, or the message of the refusal. */
const get = (url, more?) =>
  createWeb()
    .fetch({ url, ...more })
    .then(
      ({ body }) => body,
      error => error.message,
    )

test.each([
  ['http://a.test', { HTTP_PROXY: 'p', http_proxy: 'q', ALL_PROXY: 'r' }, 'http_proxy'],
  ['https://a.test', { https_proxy: '', HTTPS_PROXY: 'p' }, 'HTTPS_PROXY'],
  ['https://a.test', { HTTP_PROXY: 'p' }, undefined],
  ['https://a.test', { HTTP_PROXY: 'p', all_proxy: 'q' }, 'all_proxy'],
])('%s with %j takes the proxy in %s', (url, env, variable) => {
  expect(proxyFor(new URL(url), env)?.variable).toBe(variable)
})

test.each([
  ['', 'localhost app.localhost localhost. 127.8.0.1 [::1] [::ffff:127.0.0.1] 0.0.0.0', 'localhost.test'],
  ['*', 'a.test 192.0.2.1', ''],
  ['x.test, A.test', 'a.test b.a.test a.test.', 'ba.test a.test.b'],
  ['.a.test *.b.test', 'a.test c.a.test c.b.test', 'c.test'],
  ['a.test:80,192.0.2.1:81', 'a.test 192.0.2.1:81', 'a.test:81 192.0.2.1'],
  ['192.0.2.0/25,2.200,192.0.2.201/99', '192.0.2.7', '192.0.2.200 192.0.2.201'],
  ['2001:db8::1,[2001:db8::2]:81', '[2001:db8::1] [2001:db8::2]:81', '[2001:db8::2]'],
])('with NO_PROXY=%j, "%s" go direct and "%s" do not', (NO_PROXY, direct, others) => {
  const hosts = `${direct} ${others}`.trim().split(' ')
  const isDirect = host => !proxyFor(new URL(`http://${host}`), { HTTP_PROXY: 'p', NO_PROXY })
  expect(hosts.filter(isDirect)).toEqual(direct.split(' '))
})

test.each(['http', 'https'])(
  'an %s proxy forwards HTTP, tunnels HTTPS and never sees loopback',
  async scheme => {
    const tls = certificate()
    const through = await proxy({ login: 'me:p@ss/word', tls: scheme === 'https' ? tls : undefined })
    const [plain, secure] = [await serve(hello), await serve(hello, tls)]
    useNetworkVariables({
      ALL_PROXY: `${scheme}://me:p%40ss%2Fword@${through.host}`,
      SSL_CERT_FILE: tls.file,
    })
    for (const origin of [
      `http://${FAR}:${plain.port}`,
      `https://${FAR}:${secure.port}`,
      `http://127.0.0.1:${plain.port}`,
    ])
      expect(await get(origin)).toBe('hello')
    expect(through.seen).toEqual([
      scheme === 'http' ? `GET http://${FAR}:${plain.port}/` : `CONNECT ${FAR}:${plain.port}`,
      `CONNECT ${FAR}:${secure.port}`,
    ])
  },
)

test('a SOCKS proxy is given the name to resolve', async () => {
  const tls = certificate()
  const { port } = await serve(hello, tls)
  const asked = []
  async function relay(near) {
    await once(near, 'data')
    near.write(Buffer.of(5, 0))
    const [request] = await once(near, 'data')
    asked.push(request.subarray(5, -2).toString())
    near.write(Buffer.of(5, 0, 0, 1, 0, 0, 0, 0, 0, 0))
    pipeline(near, connect(port, '127.0.0.1'), near, () => {})
  }
  const socks = createServer(near => void relay(near))
  await once(socks.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void socks.close())
  useNetworkVariables({ all_proxy: `socks5h://127.0.0.1:${socks.address().port}`, SSL_CERT_FILE: tls.file })
  expect([await get(`https://${FAR}:${port}`), asked]).toEqual(['hello', [FAR]])
})

test('the guards hold through a proxy', async () => {
  const through = await proxy()
  const own = await serveOnLoopback({ handle: hello })
  onTestFinished(() => own.close())
  const echo = await serve(({ headers }, response) => response.end(String(headers['x-key'])))
  const { port } = await serve(({ url }, response) =>
    response.writeHead(302, { location: url.slice(1) }).end(),
  )
  useNetworkVariables({ HTTP_PROXY: through.host })
  const via = target => get(`http://${FAR}:${port}/${target}`, { headers: { 'x-key': 'secret' } })
  expect(await via(`http://${FAR}:${echo.port}`)).toBe('undefined')
  expect(await via(own.origin)).toBe(await get(own.origin))
  expect(await via('http://blocked.oda.test:25')).toContain('bad port')
  expect(await via('http://blocked.oda.test:25')).not.toContain('proxy')
  expect(through.seen.filter(line => !line.startsWith(`GET http://${FAR}`))).toEqual([])
})

test('trouble with a proxy names the cause and the variable, and never the password', async () => {
  const [through, gone] = [await proxy({ login: 'me:right' }), await proxy()]
  gone.stop()
  const failure = async (value, url = `https://${FAR}`) => {
    useNetworkVariables({ all_proxy: value })
    return (await get(url)).replace(/^Fetching .*? failed: /, '')
  }
  for (const value of ['http://me:hunter2@', 'http://me:123/hunter2@127.0.0.1', 'ftp://127.0.0.1'])
    expect(await failure(value)).toBe(
      "all_proxy is not a proxy's address. Write it as scheme://host:port, where the scheme is http, https or socks5, with any user:password@ percent-encoded.",
    )
  for (const url of [`http://${FAR}`, `https://${FAR}`])
    expect(await failure(`me:hunter2@${through.host}`, url)).toBe(
      `the proxy ${through.host} (from all_proxy) refused the request with HTTP 407. Check the user and password in all_proxy.`,
    )
  expect(await failure(`me:hunter2@${gone.host}`)).toBe(
    `the request through the proxy ${gone.host} (from all_proxy) failed: connect ECONNREFUSED ${gone.host}`,
  )
  expect(await failure(`me:right@${through.host}`, 'https://blocked.oda.test')).toBe(
    `the proxy ${through.host} (from all_proxy) refused the request with HTTP 403. A host that needs no proxy belongs in NO_PROXY.`,
  )
  const notices = []
  expect(await get('http://blocked.oda.test', { notice: text => notices.push(text) })).toBe(
    'The proxy says no.',
  )
  expect(notices).toEqual(['This answer may be from the proxy in all_proxy, not from the server.'])
})

test('each CA variable adds an authority, and one that cannot be read is named when trust fails', async () => {
  const tls = certificate()
  const url = `https://127.0.0.1:${(await serve(hello, tls)).port}/`
  const missing = `${tls.folder}/missing.pem`
  for (const variables of [
    { SSL_CERT_FILE: tls.file },
    { SSL_CERT_DIR: tls.folder },
    { REQUESTS_CA_BUNDLE: tls.file },
    { CURL_CA_BUNDLE: tls.file },
    { NODE_EXTRA_CA_CERTS: tls.file, SSL_CERT_FILE: missing },
  ]) {
    useNetworkVariables(variables)
    expect(await get(url)).toBe('hello')
  }
  useNetworkVariables({ SSL_CERT_FILE: missing })
  expect(await get(url)).toBe(
    `Fetching "${url}" failed: the certificate is not trusted (self-signed certificate). Name its authority's PEM file in NODE_EXTRA_CA_CERTS or SSL_CERT_FILE. SSL_CERT_FILE added nothing: ENOENT: no such file or directory, stat '${missing}'.`,
  )
})

test("the host's own fetch stays Node's, and trusts no more than before", async () => {
  const tls = certificate()
  const url = `https://127.0.0.1:${(await serve(hello, tls)).port}/`
  const host = `
    import { createRequire } from 'node:module'
    import { createFetch } from '@oda/services/internal'
    const ours = await createFetch()('${url}').then(response => response.text())
    const theirs = await fetch('${url}').catch(error => error.cause.code)
    const { Agent, getGlobalDispatcher } = createRequire(import.meta.url)('undici')
    console.log(ours, theirs, getGlobalDispatcher() instanceof Agent)`
  const { stdout } = await promisify(execFile)(process.execPath, ['--input-type=module', '-e', host], {
    cwd: new URL('..', import.meta.url),
    env: { CURL_CA_BUNDLE: tls.file },
  })
  expect(stdout).toBe('hello DEPTH_ZERO_SELF_SIGNED_CERT false\n')
})
