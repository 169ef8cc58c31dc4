import { type ChildProcess, spawn } from 'node:child_process'
import { Socket } from 'node:net'
import { CrashReport } from '@oda/code-runner/internal'
import { endOf } from '@oda/util/internal'
import { childScript } from '../scripts.js'
import { type ChildSettings, FROM_HOST, PASSED_LIMIT, TO_HOST } from '../wire/start.js'

/** The young generation takes three times this. */
const SEMI_SPACE_MIB = 8
/** The heap's part of the cap. V8 must collect well below the cap, or garbage alone would pass it. */
const heapOf = (halvesMiB: number): number => Math.floor(halvesMiB * 0.75) - 4 * SEMI_SPACE_MIB
const LAST_WORDS = 1000

export type Death = { readonly isOutOfMemory: true } | { readonly isOutOfMemory: false; readonly how: string }

/** The process that runs one chat's halves. It keeps the host alive only while something is held for it. */
export class HalvesProcess {
  readonly toChild: Socket
  readonly fromChild: Socket
  /** Resolves when it is gone and all that it sent has been read. */
  readonly died: Promise<Death>
  readonly #child: ChildProcess
  #holds = 0

  constructor(settings: ChildSettings) {
    const heap = [
      `--max-old-space-size=${heapOf(settings.halvesMiB)}`,
      `--max-semi-space-size=${SEMI_SPACE_MIB}`,
    ]
    // Node reads these at its start, which can take longer than all the rest. The child reads them for its first request.
    const { NODE_EXTRA_CA_CERTS: certificates = '', ...env } = process.env
    const child = spawn(process.execPath, [...heap, childScript(), JSON.stringify(settings), certificates], {
      // The host's proxies and certificates hold for the `web` service, and its preloaded modules do not.
      env: { ...env, NODE_OPTIONS: '' },
      // Ctrl-C is for the host, which then runs the halves' cleanups.
      detached: process.platform !== 'win32',
      windowsHide: true,
      stdio: ['ignore', 'ignore', 'pipe', 'pipe', 'pipe'],
    })
    this.#child = child
    // A process that could not be started may have no streams.
    const socketAt = (fd: number): Socket =>
      (child.pid === undefined ? new Socket() : (child.stdio[fd] as Socket)).on('error', () => {}).unref()
    const stderr = socketAt(2)
    this.toChild = socketAt(FROM_HOST).resume()
    this.fromChild = socketAt(TO_HOST)
    child.unref()

    let lastWords = ''
    const crash = new CrashReport(text => (lastWords = endOf(lastWords + text, LAST_WORDS)))
    stderr.setEncoding('utf8').on('data', (text: string) => crash.write(text))
    this.died = new Promise(resolve => {
      child.on('error', ({ message }) =>
        resolve({ isOutOfMemory: false, how: `it could not start (${message})` }),
      )
      child.once('exit', () => [stderr, this.toChild, this.fromChild].forEach(socket => socket.ref()))
      child.once('close', (code, signal) => {
        if (crash.blamesHeap || lastWords.includes(PASSED_LIMIT)) return resolve({ isOutOfMemory: true })
        const how = signal ? `it was killed by ${signal}` : `it exited with code ${code}`
        resolve({ isOutOfMemory: false, how: lastWords.trim() ? `${how} (${lastWords.trim()})` : how })
      })
    })
  }

  /** Keeps the host alive until `work` has settled. */
  holdFor<T>(work: Promise<T>): Promise<T> {
    if (this.#holds++ === 0) this.#child.ref()
    return work.finally(() => {
      if (--this.#holds === 0) this.#child.unref()
    })
  }

  kill(): Promise<Death> {
    this.#child.kill('SIGKILL')
    return this.holdFor(this.died)
  }
}
