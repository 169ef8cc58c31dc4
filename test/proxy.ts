import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer, request as httpRequest } from 'node:http'
import { createServer as createTlsServer } from 'node:https'
import { connect } from 'node:net'
import { join } from 'node:path'
import { pipeline } from 'node:stream'
import { onTestFinished, vi } from 'vitest'
import { tempFolder } from './temp-folder.js'

/** A name that only the proxy below knows. It stands for 127.0.0.1. */
export const FAR = 'far.oda.test'

/** Replaces this computer's proxy and CA variables with `variables`, until the test ends. */
export function useNetworkVariables(variables = {}) {
  const inherited = Object.keys(process.env).filter(name => /_proxy$|_CA_|^SSL_CERT_/i.test(name))
  for (const name of inherited) vi.stubEnv(name, undefined)
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value)
  onTestFinished(() => void vi.unstubAllEnvs())
}

/** A self-signed certificate for `FAR` and 127.0.0.1, in `file`, which is alone in `folder`. */
export function certificate() {
  const folder = tempFolder()
  const file = join(folder, 'authority.pem')
  const words = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout - -subj /CN=${FAR} -addext subjectAltName=DNS:${FAR},IP:127.0.0.1`
  const key = execFileSync('openssl', [...words.split(' '), '-out', file], { stdio: 'pipe' })
  return { folder, file, key, cert: readFileSync(file) }
}

/** A server on loopback, with TLS if it is given a certificate. */
export async function serve(handler, tls?) {
  const server = tls ? createTlsServer({ key: tls.key, cert: tls.cert }, handler) : createServer(handler)
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const stop = () => server.close().closeAllConnections()
  onTestFinished(stop)
  return { server, port: server.address().port, stop }
}

/** A proxy that reaches only `FAR`. `seen` has each request's method and target. */
export async function proxy({ login, tls } = {}) {
  const seen = []
  function refusalOf({ method, url, headers }, hostname) {
    seen.push(`${method} ${url}`)
    if (login && headers['proxy-authorization'] !== `Basic ${btoa(login)}`) return 407
    return hostname === FAR ? undefined : 403
  }
  const { server, port, stop } = await serve((request, response) => {
    const url = new URL(request.url)
    const status = refusalOf(request, url.hostname)
    if (status) return void response.writeHead(status).end('The proxy says no.')
    const { 'proxy-authorization': _, ...headers } = request.headers
    url.hostname = '127.0.0.1'
    const onward = httpRequest(url, { method: request.method, headers, agent: false }, answer => {
      response.writeHead(answer.statusCode, answer.headers).flushHeaders()
      pipeline(answer, response, () => {})
    })
    pipeline(request, onward, () => {})
  }, tls)
  server.on('connect', (request, near) => {
    const url = new URL(`http://${request.url}`)
    const status = refusalOf(request, url.hostname)
    if (status) return void near.on('error', () => {}).end(`HTTP/1.1 ${status} No\r\n\r\n`)
    near.write('HTTP/1.1 200 OK\r\n\r\n')
    pipeline(near, connect(Number(url.port), '127.0.0.1'), near, () => {})
  })
  return { host: `127.0.0.1:${port}`, seen, stop }
}
