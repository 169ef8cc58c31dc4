import childProcess, { type SpawnOptions } from 'node:child_process'
import type { Duplex } from 'node:stream'
import { wrap } from './wrap.js'

const VARIABLE = /^(?:(?:https?|no)_proxy|NODE_USE_ENV_PROXY)$/i
/** Where Node's `fetch` looks for its dispatcher. The undici package documents it as shared between its copies. */
const DISPATCHER = Symbol.for('undici.globalDispatcher.1')

interface Origin {
  readonly hostname: string
  readonly protocol: string
  readonly port: string
}
type Connect = (origin: Origin, done: (error: Error | null, socket: Duplex | null) => void) => void
type AgentClass = new (options: { connect: Connect }) => object

/**
 * Has `fetch` and the program's commands use the sandbox's proxy, if it has one. The variables that name it are taken
 * out of the program's own, and given to each process that it starts.
 */
export function useSandboxProxy(): void {
  const { http_proxy: proxy, no_proxy: direct = '' } = process.env
  if (!proxy) return
  const variables = Object.entries(process.env).filter(([name]) => VARIABLE.test(name))
  for (const [name] of variables) delete process.env[name]
  giveToChildren(variables)
  // From Node 24 on, `fetch` has read the variables by itself.
  if (process.allowedNodeEnvironmentFlags.has('--use-env-proxy')) return

  // Node has no module for its Agent class. Loading `Response` makes the default dispatcher, which is one.
  Reflect.get(globalThis, 'Response')
  const Agent = (Reflect.get(globalThis, DISPATCHER) as object).constructor as AgentClass
  const connect: Connect = (origin, done) =>
    void open(origin, new URL(proxy), direct.split(',')).then(
      socket => done(null, socket),
      (error: Error) => done(error, null),
    )
  Reflect.set(globalThis, DISPATCHER, new Agent({ connect }))
}

/** A variable that the program gives a child itself wins. */
function giveToChildren(variables: readonly [string, string | undefined][]): void {
  wrap(childProcess.ChildProcess.prototype, 'spawn', (proceed, [options]) => {
    const { envPairs = [] } = options as { envPairs?: string[] }
    for (const [name, value] of variables)
      if (!envPairs.some(pair => pair.startsWith(`${name}=`))) envPairs.push(`${name}=${value}`)
    return proceed()
  })
  for (const name of ['spawnSync', 'execSync', 'execFileSync']) {
    wrap(childProcess, name, (proceed, args) => {
      while (args.length > 1 && args.at(-1) === undefined) args.pop()
      const last = args.at(-1)
      const options = (typeof last === 'object' && !Array.isArray(last) ? args.pop() : undefined) as
        | SpawnOptions
        | undefined
      args.push({ ...options, env: { ...Object.fromEntries(variables), ...(options?.env ?? process.env) } })
      return proceed()
    })
  }
}

async function open(
  { hostname, protocol, port: given }: Origin,
  proxy: URL,
  direct: string[],
): Promise<Duplex> {
  const events = process.getBuiltinModule('node:events')
  const net = process.getBuiltinModule('node:net')
  const port = Number(given || (protocol === 'https:' ? 443 : 80))
  const host = hostname.replace(/^\[(.*)\]$/, '$1')
  const isDirect = direct.includes(host)
  const socket = isDirect
    ? net.connect({ host, port, noDelay: true })
    : await tunnel(`${net.isIPv6(host) ? `[${host}]` : host}:${port}`, proxy)
  if (isDirect) await events.once(socket, 'connect')
  if (protocol !== 'https:') return socket
  const secure = process
    .getBuiltinModule('node:tls')
    .connect({ socket, host, ...(!net.isIP(host) && { servername: host }) })
  await events.once(secure, 'secureConnect')
  return secure
}

function tunnel(target: string, proxy: URL): Promise<Duplex> {
  return new Promise((resolve, reject) => {
    const request = process
      .getBuiltinModule('node:http')
      .request(proxy, { method: 'CONNECT', path: target, agent: false })
    request.on('error', reject).end()
    request.on('connect', ({ statusCode }, socket, head) => {
      if (statusCode !== 200) {
        socket.destroy()
        return reject(new Error(`the sandbox's proxy answered ${statusCode} for ${target}`))
      }
      socket.unshift(head)
      resolve(socket)
    })
  })
}
