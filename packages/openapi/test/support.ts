import { spawnSync } from 'node:child_process'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { fileURLToPath } from 'node:url'
import { createOda } from '@oda/runtime'
import { expect, onTestFinished } from 'vitest'
import { tempFolder } from '../../../test/temp-folder.js'
import { connectApis } from '../src/index.js'

const tsc = fileURLToPath(new URL('../../../node_modules/.bin/tsc', import.meta.url))

export function json(response, body, status = 200, headers = {}) {
  response.writeHead(status, { 'content-type': 'application/json', ...headers })
  response.end(typeof body === 'string' ? body : JSON.stringify(body))
}

/** A server that notes each request in `seen`, until the test ends. */
export async function serve(answer = (_request, response) => json(response, { ok: true })) {
  const seen = []
  const server = createServer((request, response) => {
    void buffer(request).then(bytes => {
      const { method, url, headers } = request
      seen.push({ method, url, headers, bytes, body: bytes.toString() })
      return answer(seen.at(-1), response, seen)
    })
  })
  await new Promise(resolve => server.listen(0, '127.0.0.1', resolve))
  const close = () => {
    server.closeAllConnections()
    return new Promise(resolve => server.close(resolve))
  }
  onTestFinished(close)
  return { url: `http://127.0.0.1:${server.address().port}`, seen, close }
}

export const described = (paths, rest = {}) => ({
  openapi: '3.0.3',
  info: { title: 'Shop', version: '1' },
  paths,
  ...rest,
})

export function saved(description, name = 'spec.json') {
  const text =
    typeof description === 'object' && !Buffer.isBuffer(description)
      ? JSON.stringify(description)
      : description
  return join(tempFolder({ [name]: text }), name)
}

/** A chat with these APIs, in which every question is answered yes. */
export async function connected(configs, { policy, ...options } = {}) {
  const [log, questions] = [[], []]
  const approve = question => {
    questions.push(question)
    return true
  }
  const oda = await createOda({ workspace: tempFolder(), approve, policy, limits: { spares: 0 } })
  const apis = connectApis(oda, configs, { log: line => log.push(line), ...options })
  onTestFinished(() => oda.close().finally(() => apis.close()))
  const chat = oda.chat()
  return {
    oda,
    apis,
    chat,
    log,
    questions,
    call: (name, args = {}) => chat.controls.call(`shop.${name}`, args),
    run: (code, more) => chat.call('run_code', { description: 'Call the API', code, ...more }),
    declare: async (...names) => (await chat.call('tool_describe', { names })).value,
  }
}

/** The API `shop`, with a server of its own. */
export async function shop(description, answer?, config?, options?) {
  const server = await serve(answer)
  const session = await connected(
    { shop: { spec: saved(description), baseUrl: `${server.url}/v1`, ...config } },
    options,
  )
  const [report] = await session.apis.settled()
  return { ...session, ...server, report }
}

/** The parts of a multipart request, each with its headers as they were sent. */
export function partsOf({ headers, bytes }) {
  const [, boundary] = headers['content-type'].match(/^multipart\/form-data; boundary=(.+)$/)
  return bytes
    .toString('latin1')
    .split(`--${boundary}`)
    .slice(1, -1)
    .map(part => {
      const [, head, content] = part.match(/^\r\n(.*?)\r\n\r\n(.*)\r\n$/s)
      const [name, filename, type] = [/ name="(.*?)"/, /filename="(.*?)"/, /Content-Type: (.*)/].map(
        pattern => head.match(pattern)?.[1],
      )
      return { name, filename, type, content }
    })
}

export function expectCompiles(declarations, accepted: string[] = [], refused: string[] = []) {
  const uses = [...accepted, ...refused.map(use => `// @ts-expect-error\n${use}`)].join(';\n')
  const source = `${declarations}\nasync function program() {\n${uses}\n}\n`
  const cwd = tempFolder({ 'use.ts': source })
  const { stdout, status } = spawnSync(tsc, ['--noEmit', '--strict', 'use.ts'], { cwd, encoding: 'utf8' })
  expect({ stdout, status }).toEqual({ stdout: '', status: 0 })
}

export const content = (schema, type = 'application/json') => ({ content: { [type]: { schema } } })
export const returning = schema => ({ responses: { 200: { description: '', ...content(schema) } } })
export const object = (properties, more) => ({ type: 'object', properties, ...more })
export const ref = name => ({ $ref: `#/components/schemas/${name}` })
export const string = { type: 'string' }
export const integer = { type: 'integer' }
export const parameter = (name, place, schema = string, more = {}) => ({ name, in: place, schema, ...more })
