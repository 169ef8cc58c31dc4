import type { FailureKind } from '@oda/protocol'

/** What a program does once it has begun, and how that ends if nothing stops it. */
export interface Deed {
  readonly name: string
  readonly code: string
  readonly kind: FailureKind | 'value'
  readonly message?: RegExp
}

/** Leaves its group, its variables and its parent, and keeps the run's output open. */
export const DETACH = `require('node:child_process')
  .spawn('/bin/sh', ['-c', 'trap "" TERM HUP; sleep 900 &'], { detached: true, env: {}, stdio: 'inherit' })
  .unref()`

const good: Deed = {
  name: 'good',
  code: `const answers = await Promise.all([0, 1, 2, 3, 4, 5, 6, 7].map((n: number) => hook('echo', n)))
    if (!answers.every((answer, n) => answer === token + ':' + n)) throw new Error('answers: ' + answers)
    return token`,
  kind: 'value',
}

export const ENDING: readonly Deed[] = [
  good,
  good,
  good,
  {
    name: 'command',
    code: `return (await tools.bash({ command: 'sleep 900 & printf ' + token })).stdout`,
    kind: 'value',
  },
  { name: 'detached child', code: `${DETACH}; return token`, kind: 'value' },
  { name: 'throw', code: `throw new Error('from ' + token)`, kind: 'exception', message: /from token-/ },
  { name: 'bad value', code: 'return { token, n: 1n }', kind: 'invalid-output' },
  {
    name: 'heap blow-up',
    code: 'for (const kept = []; ; ) kept.push(new Array(50_000).fill(0.5))',
    kind: 'worker-exit',
    message: /the heap limit was reached \(24 MiB\)/,
  },
  { name: 'flood', code: 'for (;;) console.log(token)', kind: 'output-limit' },
  { name: 'flood', code: `for (;;) console.error((token + ' ').repeat(500))`, kind: 'output-limit' },
  { name: 'exit', code: `${DETACH}; process.exit(3)`, kind: 'worker-exit', message: /exit code 3/ },
  { name: 'exit', code: `process.kill(process.pid, 'SIGKILL')`, kind: 'worker-exit', message: /SIGKILL/ },
]

export const ENDLESS: readonly Deed[] = [
  { name: 'loop', code: `${DETACH}; for (;;);`, kind: 'timeout' },
  { name: 'loop', code: 'for (;;) await null', kind: 'timeout' },
  { name: 'loop', code: `for (;;) await hook('echo', 0)`, kind: 'timeout' },
]

/**
 * The program reports the traces of others that it finds, also under the folders `searched`, and leaves its own in the
 * same places. The host never answers its `last` call, so that call's signal tells when the run's cleanup starts.
 */
export function programFor(token: string, deed: Deed, searched: readonly string[]): string {
  return `const token = '${token}'
    const hook = (step: string, data: unknown = null) => tools.hook({ token, step, data })
    const fs = require('node:fs')
    const temp = process.env.TMPDIR
    const filesUnder = (folder: string): string[] => {
      try {
        return fs.readdirSync(folder, { withFileTypes: true })
          .flatMap(entry => entry.isDirectory() ? filesUnder(folder + '/' + entry.name) : entry.name)
      } catch {
        return []
      }
    }
    const traces = [globalThis.trace, {}.trace, fs.trace, process.env.TRACE, ...(temp ? fs.readdirSync(temp) : [])]
    traces.push(...${JSON.stringify(searched)}.flatMap(filesUnder))
    globalThis.trace = fs.trace = process.env.TRACE = token
    Object.defineProperty(Object.prototype, 'trace', { value: token, writable: true })
    if (temp) fs.writeFileSync(temp + '/' + token, '')
    console.log(token)
    hook('last').catch(() => {})
    await hook('begun', { traces: traces.filter(Boolean), temp: temp ?? null })
    ${deed.code}`
}
