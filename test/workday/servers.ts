import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { createServer as createTlsServer } from 'node:https'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { onTestFinished } from 'vitest'
import { tempFolder } from '../temp-folder.js'

/** A server on the address that the names under oda.test have. `hosts` allows it under `name`. */
export async function serveAs(name, handler, tls?) {
  const requests = []
  const server = (tls ? createTlsServer(tls, handler) : createServer(handler)).on('request', ({ url }) =>
    requests.push(url),
  )
  await once(server.listen(0, '127.0.0.2'), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  const { port } = server.address()
  return {
    port,
    requests,
    url: `${tls ? 'https' : 'http'}://${name}:${port}`,
    hosts: [name, `127.0.0.2:${port}`],
  }
}

/** Git's own smart HTTP server, with the repository `app.git`. */
export async function gitServer() {
  const folder = tempFolder({ 'seed/README.md': 'hello\n' })
  const env = {
    PATH: process.env.PATH,
    HOME: folder,
    GIT_PROJECT_ROOT: folder,
    GIT_HTTP_EXPORT_ALL: '1',
    REMOTE_USER: 'tester',
  }
  const sh = script => execFileSync('sh', ['-ec', script], { cwd: folder, env, encoding: 'utf8' })
  sh(
    'cd seed; git init -qb main; git add .; git -c user.name=Seed -c user.email=seed@example.com commit -qm first; git clone -q --bare . ../app.git',
  )
  const server = await serveAs('git.oda.test', async (request, response) => {
    const { pathname, search } = new URL(request.url, 'http://git')
    const cgi = {
      REQUEST_METHOD: request.method,
      PATH_INFO: pathname,
      QUERY_STRING: search.slice(1),
      CONTENT_TYPE: request.headers['content-type'],
    }
    const backend = spawn('git', ['http-backend'], { env: { ...env, ...cgi } })
    request.pipe(backend.stdin)
    const answer = await buffer(backend.stdout)
    const end = answer.indexOf('\r\n\r\n')
    const headers = String(answer.subarray(0, end))
      .split('\r\n')
      .flatMap(line => line.split(': '))
    response.writeHead(200, headers).end(answer.subarray(end + 4))
  })
  return { ...server, lastCommit: () => sh('git -C app.git log -1 --format="%an: %s"') }
}

/** An npm registry and a Python index, each with the package `greeting`. */
export async function registry() {
  const folder = tempFolder({
    'package/package.json': '{ "name": "greeting", "version": "1.0.0" }',
    'package/index.js': 'module.exports = "hello from npm"',
    'greeting.py': 'text = "hello from pip"',
    'greeting-1.0.dist-info/METADATA': 'Metadata-Version: 2.1\nName: greeting\nVersion: 1.0\n',
    'greeting-1.0.dist-info/WHEEL': 'Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n',
    'greeting-1.0.dist-info/RECORD': '',
  })
  const wheel = 'greeting-1.0-py3-none-any.whl'
  execFileSync(
    'sh',
    [
      '-ec',
      `tar czf greeting.tgz package; python3 -m zipfile -c ${wheel} greeting.py greeting-1.0.dist-info`,
    ],
    { cwd: folder },
  )
  const server = await serveAs('registry.oda.test', ({ url }, response) => {
    const version = { name: 'greeting', version: '1.0.0', dist: { tarball: `${server.url}/greeting.tgz` } }
    if (url === '/greeting')
      response.end(
        JSON.stringify({
          name: 'greeting',
          'dist-tags': { latest: '1.0.0' },
          versions: { '1.0.0': version },
        }),
      )
    else if (url === '/simple/greeting/')
      response.setHeader('content-type', 'text/html').end(`<a href="/${wheel}">${wheel}</a>`)
    else if (url === '/greeting.tgz' || url === `/${wheel}`) response.end(readFileSync(join(folder, url)))
    else response.writeHead(404).end('{}')
  })
  return server
}
