import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { request } from 'node:http'
import { connect } from 'node:net'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { describe, expect, test } from 'vitest'
import { PLACES, plugin, toolOf, withPackages } from './with-packages.js'

const FOREIGN =
  "Refused: a package's routes answer no other page. Its own panel reaches them by root-relative addresses."
const UNKNOWN =
  'No running package has routes at this address. Start the package, and add the path to the whole of its webServer.url.'

const route = (kind, path, handler) =>
  `ctx.webServer.register({ kind: '${kind}', path: '${path}', handler: ${handler} });`
const saying = (kind, path) => route(kind, path, `(req, res) => res.end('${kind} ${path} got ' + req.url)`)

/** As a browser would ask: the name of the address goes in Host, whether or not this computer can resolve it. */
async function open(address, { headers, method, body } = {}) {
  const [, host, port, path] = /^http:\/\/([^/]+:(\d+))(.*)$/.exec(address)
  const sent = request({ host: '127.0.0.1', port, path, method, agent: false, headers: { host, ...headers } })
  const [response] = await once(sent.end(body), 'response')
  return response
}

async function ask(address, options) {
  const response = await open(address, options)
  return [response.statusCode, await text(response)]
}

describe.each(PLACES)('webServer, with halves in the %s', halves => {
  async function serving(body) {
    const made = await withPackages({ halves, mode: 'workspace-write' })
    const { chat, start } = made
    const serve = async (routes, ids, mode) => {
      const source = plugin(`const url = ctx.webServer.url; harness.handle('url', () => url); ${routes}`, [
        'webServer',
        'fs',
        'web',
      ])
      const { pluginId, text } = await start(source, ids, mode)
      expect(chat.controls.packages.inspect(pluginId).state, text).toBe('running')
      const url = (await chat.callHandler(pluginId, 'url')) as string
      const errors = () => chat.controls.packages.inspect(pluginId).errors.map(error => error.message)
      return { pluginId, url, origin: chat.controls.routesOrigin(pluginId), errors }
    }
    return { ...made, serve, ...(await serve(body)) }
  }

  test('an exact route wins, then the longest prefix, at a slash', async () => {
    const { url, origin } = await serving(
      saying('prefix', '/a') + saying('prefix', '/a/b') + saying('exact', '/a/b') + saying('exact', '/café'),
    )
    for (const base of [url, origin]) {
      expect(await ask(`${base}/a`)).toEqual([200, 'prefix /a got /a'])
      expect(await ask(`${base}/a/bc?x=1`)).toEqual([200, 'prefix /a got /a/bc?x=1'])
      expect(await ask(`${base}/a/b?x=/c`)).toEqual([200, 'exact /a/b got /a/b?x=/c'])
      expect(await ask(`${base}/a/b/`)).toEqual([200, 'prefix /a/b got /a/b/'])
      expect(await ask(`${base}/caf%C3%A9`)).toEqual([200, 'exact /café got /caf%C3%A9'])
      expect(await ask(`${base}/ab`)).toEqual([404, 'The package has no route for "/ab".'])
      expect(await ask(`${base}?x`.replace(/(\d)\?/, '$1/?'))).toEqual([
        404,
        'The package has no route for "/".',
      ])
    }
    expect(await (await fetch(`${url}/a/x`)).text()).toBe('prefix /a got /a/x')
  })

  test('a route can be disposed of, and is refused twice or with a bad path', async () => {
    const { url, chat } = await serving(`
      const attempt = route => { try { ctx.webServer.register({ kind: 'exact', handler() {}, ...route }) } catch (error) { return error.message } }
      const dispose = ${saying('exact', '/a')}
      const refusals = [attempt({ path: '/a' }), attempt({ path: '/b/' }), attempt({ path: '/b', kind: 'glob' })]
      ${toolOf('dispose', '() => { dispose(); return refusals }')}`)
    expect((await ask(`${url}/a`))[0]).toBe(200)
    const { value } = await chat.call('dispose')
    expect(value[0]).toBe(
      'webServer.register: the package already has the exact route "/a". Dispose of that one first.',
    )
    expect(value[1]).toContain('path: expected a path such as /notes, with no query and no slash at its end')
    expect(value[2]).toContain('kind: expected one of "exact"|"prefix"')
    expect((await ask(`${url}/a`))[0]).toBe(404)
  })

  test('a handler reads a body in either way, writes a file, and answers with bytes and headers', async () => {
    const { url, workspace } = await serving(
      route(
        'exact',
        '/save',
        `async (req, res) => {
        let body = ''
        req.setEncoding('utf8')
        for await (const chunk of req) body += chunk
        await ctx.fs.writeText('saved.txt', body)
        res.writeHead(201, { 'set-cookie': ['a=1', 'b=2'], 'x-from': req.socket.remoteAddress + ' ' + req.headers['x-name'] }).end(new Uint8Array([0, 255]))
      }`,
      ) +
        route(
          'exact',
          '/count',
          `(req, res) => {
          let bytes = 0
          req.on('data', chunk => { bytes += chunk.length }).on('end', () => res.end(req.method + ' ' + bytes))
        }`,
        ),
    )
    const body = 'é'.repeat(1_000_000)
    const saved = await fetch(`${url}/save`, { method: 'POST', body, headers: { 'x-name': 'me' } })
    expect([saved.status, saved.headers.getSetCookie(), saved.headers.get('x-from')]).toEqual([
      201,
      ['a=1', 'b=2'],
      '127.0.0.1 me',
    ])
    expect([...new Uint8Array(await saved.arrayBuffer())]).toEqual([0, 255])
    expect(readFileSync(join(workspace, 'saved.txt'), 'utf8') === body).toBe(true)
    const chunked = { method: 'PUT', body, headers: { 'transfer-encoding': 'chunked' } }
    expect(await ask(`${url}/count`, chunked)).toEqual([200, 'PUT 2000000'])
    expect(await ask(`${url}/count`, { method: 'HEAD' })).toEqual([200, ''])
    expect(
      await ask(`${url}/count`, { method: 'POST', body: 'abc', headers: { expect: '100-continue' } }),
    ).toEqual([200, 'POST 3'])
  })

  test('a handler that throws is recorded and answered 400, and a late write hurts nobody', async () => {
    const { url, errors } = await serving(
      route(
        'exact',
        '/now',
        `(req, res) => { res.setHeader('content-length', 1); throw new Error('at once') }`,
      ) +
        route('exact', '/later', `async () => { await null; throw new Error('later') }`) +
        route('exact', '/twice', `(req, res) => { res.end('one'); res.write('two') }`) +
        route('exact', '/midway', `(req, res) => { res.write('part'); throw new Error('midway') }`),
    )
    for (const path of ['/now', '/later'])
      expect(await ask(url + path)).toEqual([
        400,
        `The package's handler for "${path}" threw. The error is on its card and in package_inspect.`,
      ])
    expect(await ask(`${url}/twice`)).toEqual([200, 'one'])
    await expect(ask(`${url}/midway`)).rejects.toThrow(/aborted|socket hang up/)
    await expect.poll(errors).toEqual(['at once', 'later', 'write after end', 'midway'])
  })

  test('a response stays open, its handler hears the caller leave, and a stop cuts it off and closes the port', async () => {
    const { url, chat, pluginId } = await serving(`
      const open = new Set()
      ${route(
        'exact',
        '/events',
        `(req, res) => {
        req.socket.setNoDelay(true)
        req.setTimeout(0)
        res.writeHead(200, { 'content-type': 'text/event-stream', connection: 'keep-alive' }).flushHeaders()
        open.add(res)
        req.on('close', () => open.delete(res))
      }`,
      )}
      ${toolOf('send', `() => { for (const res of open) res.write('data: hi\\n\\n'); return open.size }`)}`)
    const [leaving, staying] = [await open(`${url}/events`), await open(`${url}/events`)]
    expect((await chat.call('send')).value).toBe(2)
    expect(String((await once(staying, 'data'))[0])).toBe('data: hi\n\n')
    leaving.destroy()
    await expect.poll(async () => (await chat.call('send')).value).toBe(1)
    const cut = expect(text(staying)).rejects.toThrow('aborted')
    await chat.call('package_stop', { pluginId })
    await cut
    expect(chat.controls.routesOrigin(pluginId)).toBeUndefined()
    await expect(once(connect(new URL(url).port, '127.0.0.1'), 'connect')).rejects.toThrow('ECONNREFUSED')
  })

  test('odd headers pass as they are, in both directions', async () => {
    const { url, errors } = await serving(
      route(
        'exact',
        '/odd',
        `(req, res) => {
        res.writeHead(200, { 'x-name': 'café', 'x-long': 'x'.repeat(20_000), trailer: 'x-sum' })
        res.write(new Uint8Array([97]))
        res.addTrailers({ 'x-sum': '97' })
        res.end()
      }`,
      ),
    )
    const socket = connect(Number(new URL(url).port), '127.0.0.1').setEncoding('latin1')
    socket.write(
      `GET ${new URL(url).pathname}/odd HTTP/1.1\r\nHost: ${new URL(url).host}\r\nTrailer: x\r\nConnection: close\r\n\r\n`,
    )
    const whole = await text(socket)
    for (const part of [
      '200 OK',
      'x-name: café\r',
      `x-long: ${'x'.repeat(20_000)}\r`,
      '1\r\na\r\n0\r\nx-sum: 97',
    ])
      expect(whole).toContain(part)
    expect(errors()).toEqual([])
  })

  test('a page in a tab has an origin of its own, which is of no use to a site that it names it to', async () => {
    const { origin } = await serving(saying('exact', '/a'))
    const navigation = { 'sec-fetch-site': 'cross-site', 'sec-fetch-dest': 'document' }
    const { location } = (await open(`${origin}/a?b`, { headers: navigation })).resume().headers
    expect(new URL(location).origin).not.toBe(origin)
    for (const headers of [navigation, { 'sec-fetch-site': 'same-origin' }])
      expect(await ask(location, { headers })).toEqual([200, 'exact /a got /a?b'])
    expect(await ask(location, { headers: { 'sec-fetch-site': 'cross-site', origin: 'null' } })).toEqual([
      403,
      FOREIGN,
    ])
    for (const base of [location, `${origin}/a`])
      expect(await ask(base, { method: 'POST', headers: navigation })).toEqual([403, FOREIGN])
  })

  test('open requests are bounded', async () => {
    const { url } = await serving(route('exact', '/hang', '(req, res) => res.flushHeaders()'))
    const held = await Promise.all(Array.from({ length: 128 }, () => open(`${url}/hang`)))
    expect(await ask(`${url}/hang`)).toEqual([
      503,
      'The package has 128 requests open, which is the most. Try again when one has ended.',
    ])
    for (const response of held) response.destroy()
    await expect.poll(async () => (await open(`${url}/hang`)).destroy().statusCode).toBe(200)
  })

  test('each package has addresses of its own, which last through an update', async () => {
    const first = await serving(saying('exact', '/a'))
    const updated = await first.serve(saying('prefix', '/a'), { pluginId: first.pluginId }, 'update')
    expect([updated.url, updated.origin]).toEqual([first.url, first.origin])
    const second = await first.serve(saying('exact', '/a') + saying('exact', '/b'))
    expect(await ask(`${first.url}/a`)).toEqual([200, 'prefix /a got /a'])
    expect(await ask(`${second.origin}/a`)).toEqual([200, 'exact /a got /a'])
    expect((await ask(`${first.origin}/b`))[0]).toBe(404)
    expect(await ask(`${first.origin}/a`, { headers: { origin: second.origin } })).toEqual([403, FOREIGN])
  })

  test('nothing reaches a handler without a secret, or from another site', async () => {
    const { url, origin, chat } = await serving(
      `let hits = 0; ${route('prefix', '/', '(req, res) => res.end(String(++hits))')} ${toolOf('hits', '() => hits')}`,
    )
    const { port, pathname } = new URL(url)
    for (const address of [
      `127.0.0.1:${port}/x`,
      `localhost:${port}/x`,
      `a.localhost:${port}/x`,
      `rebound.test:${port}${pathname}/x`,
      `127.0.0.1:${port}${pathname}x`,
    ])
      expect(await ask(`http://${address}`)).toEqual([404, UNKNOWN])
    for (const base of [url, origin])
      for (const headers of [{ origin: 'http://site.test' }, { referer: 'http://site.test/' }])
        expect(await ask(`${base}/x`, { headers, method: 'POST' })).toEqual([403, FOREIGN])
    for (const site of ['cross-site', 'same-site'])
      expect(
        await ask(`${url}/x`, { headers: { 'sec-fetch-site': site, 'sec-fetch-dest': 'image' } }),
      ).toEqual([403, FOREIGN])
    expect((await chat.call('hits')).value).toBe(0)
    expect(await ask(`${url}/x`)).toEqual([200, '1'])
  })

  test('web_fetch, the web service and a program are refused, even with the address', async () => {
    const { url, origin, chat, run } = await serving(
      saying('exact', '/a') + toolOf('own', `() => ctx.web.fetch(url + '/a').catch(error => error.code)`),
    )
    for (const base of [url, origin])
      expect((await chat.call('web_fetch', { url: `${base}/a` })).text).toContain(
        "is one of Oda's own servers",
      )
    expect((await chat.call('own')).value).toBe('WEB_OWN_SERVER')
    const fetched = await run(
      `return await fetch('${url}/a').then(response => response.text(), () => 'refused')`,
    )
    expect(fetched.text).toContain('refused')
    expect(fetched.text).not.toContain('exact /a got')
  })

  test('a package that only looks the service up can serve too', async () => {
    const { chat, start } = await withPackages({ halves })
    await start(
      plugin(
        `const server = ctx.get('webServer'); server.register({ kind: 'exact', path: '/a', handler: (req, res) => res.end('found') }); ${toolOf('url', '() => server.url')}`,
      ),
    )
    await expect.poll(async () => (await chat.call('url')).isError).toBe(false)
    expect(await ask(`${(await chat.call('url')).value as string}/a`)).toEqual([200, 'found'])
  })
})
