import { existsSync, mkdirSync, rmdirSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { Readable } from 'node:stream'
import { type Catalog, messageOf } from '@oda/error-catalog'
import { settlesWithin, startOf } from '@oda/util/internal'
import type { Backend } from './backend.js'
import { despiteShortage, isShortage } from './process/descriptors.js'
import { startProcess } from './process/start-process.js'
import { makeTempFolder, randomName } from './process/temp-folder.js'
import { watch } from './process/watchdog.js'
import { ChatShare } from './sharing/chat-share.js'
import { shell } from './shell.js'

const probeTimeoutMs = 10_000
const keptCharacters = 1000
const script = 'echo > inside; (echo > ../outside) 2>/dev/null; echo "tried $ODA_PROBE"'

export type ProbeResult =
  /** `note` is what the backend put in the variable `ODA_PROBE`. */
  | { readonly passed: true; readonly note: string }
  | { readonly passed: false; readonly problem: string; readonly timedOut?: true }

/**
 * Has a shell write inside and outside a workspace, then looks at the disk: a backend's own word counts for nothing.
 * Rejects if the host is short of descriptors, which says nothing of the backend.
 */
export async function probe(backend: Backend, catalog: Catalog): Promise<ProbeResult> {
  const watched = watch()
  let folder: string | undefined
  try {
    // Not among the sandboxes' folders, where a write would fail merely because they are hidden.
    folder = makeTempFolder(folder => watched.update({ folder }), [`oda-probe-${randomName()}`])
    return await probeIn(folder, backend, catalog)
  } catch (error) {
    if (isShortage(error)) throw error
    return { passed: false, problem: messageOf(error) }
  } finally {
    despiteShortage(() => folder && removeProbeFolder(folder))
    watched.release()
  }
}

function removeProbeFolder(folder: string): void {
  rmSync(folder, { recursive: true, force: true })
  rmdirSync(dirname(folder))
}

async function probeIn(folder: string, backend: Backend, catalog: Catalog): Promise<ProbeResult> {
  const workspace = join(folder, 'workspace')
  mkdirSync(workspace)
  const access = { mode: 'workspace-write', workspace, network: 'deny' } as const
  // As a process of a chat, which takes the most steps to start.
  const chat = new ChatShare()
  const child = startProcess(backend, access, { argv: [shell, '-c', script] }, catalog, chat)
  const outcome = Promise.all([child.exited, firstText(child.stdout), firstText(child.stderr)])
  const answered = await settlesWithin(outcome, probeTimeoutMs)
  child.stdout.destroy()
  child.stderr.destroy()
  await child.end().finally(() => chat.close())

  if (!answered) return { passed: false, problem: `no answer within ${probeTimeoutMs} ms`, timedOut: true }
  const [exit, stdout, stderr] = await outcome
  if (isShortage(exit.error)) throw exit.error
  if (existsSync(join(folder, 'outside')))
    return { passed: false, problem: 'a write outside the workspace went through' }
  if (exit.exitCode === 0 && stdout.startsWith('tried') && existsSync(join(workspace, 'inside'))) {
    return { passed: true, note: stdout.slice('tried'.length).trim() }
  }
  const silence = `the test command did not run; status ${exit.signal ?? exit.exitCode}`
  return {
    passed: false,
    problem: exit.error?.message ?? (stderr.replace(/[\s\p{Cc}]+/gu, ' ').trim() || silence),
  }
}

function firstText(stream: Readable): Promise<string> {
  let text = ''
  stream.setEncoding('utf8').on('data', (chunk: string) => {
    text = startOf(text + chunk, keptCharacters)
  })
  return new Promise(resolve => stream.once('close', () => resolve(text)))
}
