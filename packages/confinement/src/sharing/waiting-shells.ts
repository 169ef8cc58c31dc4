import { accessSync, constants, statSync } from 'node:fs'
import { resolve } from 'node:path'
import type { Catalog } from '@oda/error-catalog'
import type { Access, Command, ConfinedProcess } from '@oda/protocol'
import type { Backend } from '../backend.js'
import { environmentFor } from '../environment.js'
import { resolveLayout, writableFolders } from '../layout.js'
import { readProc } from '../process/process-table.js'
import { startProcess } from '../process/start-process.js'
import { execCommand, packEnvironment, quote, shell } from '../shell.js'
import type { ChatShare } from './chat-share.js'

/** A shell waits in this many chats, those that ran a command last. */
const KEPT_CHATS = 4
/** Starting a process blocks the host for milliseconds, so the last command's result is delivered first. */
const REFILL_MS = 10

interface Setting {
  readonly backend: Backend
  readonly access: Access
  readonly chat: ChatShare
}

interface Waiting {
  readonly fingerprint: string
  readonly child: ConfinedProcess
}

/** After a chat's command, sets up the sandbox for its next: a confined shell that waits to be told what to become. */
export class WaitingShells {
  readonly #catalog: Catalog
  /** The oldest first. */
  readonly #shells = new Map<ChatShare, Waiting>()
  readonly #released = new WeakSet<ChatShare>()
  readonly #ending = new Set<Promise<void>>()

  constructor(catalog: Catalog) {
    this.#catalog = catalog
  }

  start(setting: Setting, command: Command): ConfinedProcess {
    const { backend, access, chat } = setting
    const child =
      this.#become(setting, command) ?? startProcess(backend, access, command, this.#catalog, chat)
    void child.exited.then(() => setTimeout(() => this.#refill(setting), REFILL_MS).unref())
    return child
  }

  async release(chat: ChatShare): Promise<void> {
    this.#released.add(chat)
    this.#discard(chat)
    await Promise.all(this.#ending)
  }

  #become(setting: Setting, command: Command): ConfinedProcess | undefined {
    const waiting = this.#shells.get(setting.chat)
    const script = waiting && scriptFor(command, setting.access)
    if (!script) return undefined
    if (waiting.fingerprint !== this.#fingerprint(setting)) {
      this.#discard(setting.chat)
      return undefined
    }
    this.#shells.delete(setting.chat)
    const { child } = waiting
    child.keepHostAlive(true)
    child.stdin?.end(script)
    return Object.assign(child, { stdin: undefined })
  }

  #refill(setting: Setting): void {
    const { backend, access, chat } = setting
    if (this.#released.has(chat) || this.#shells.has(chat)) return
    const fingerprint = this.#fingerprint(setting)
    if (fingerprint === undefined) return
    const argv = [shell, '-c', 'eval "$(command -p cat)"', 'oda'] as const
    const child = startProcess(backend, access, { argv, toolchain: true, stdin: 'pipe' }, this.#catalog, chat)
    if (child.pid === undefined) return
    child.keepHostAlive(false)
    this.#shells.set(chat, { fingerprint, child })
    void child.exited.then(() => this.#shells.get(chat)?.child === child && this.#discard(chat))
    const [oldest = chat] = this.#shells.keys()
    if (this.#shells.size > KEPT_CHATS) this.#discard(oldest)
  }

  #discard(chat: ChatShare): void {
    const child = this.#shells.get(chat)?.child
    if (!child) return
    this.#shells.delete(chat)
    for (const stream of [child.stdin, child.stdout, child.stderr]) stream?.destroy()
    // No command ran in it, so there is no result to report a failure in.
    const ending = child
      .end()
      .catch(() => {})
      .finally(() => this.#ending.delete(ending))
    this.#ending.add(ending)
  }

  /** All that a sandbox takes from the moment of its start. Nothing if that is amiss: a fresh start then says why. */
  #fingerprint({ backend, access, chat }: Setting): string | undefined {
    try {
      const layout = resolveLayout(access, this.#catalog)
      const temp = layout.mode === 'workspace-write' ? [chat.tempFolder()] : []
      const guarded = [...layout.hidden, ...layout.readOnly].map(({ path }) => path)
      const open = [layout.workspace, ...writableFolders(layout), ...(layout.readable?.paths ?? [])]
      const identities = [...open, ...guarded, ...temp].map(path => {
        const stats = statSync(path, { throwIfNoEntry: false })
        return [stats?.dev, stats?.ino, stats?.birthtimeMs]
      })
      const listings = backend
        .frozenFolders?.(layout)
        .map(path => statSync(path, { throwIfNoEntry: false })?.mtimeMs)
      const env = environmentFor({ argv: [shell], toolchain: true }, access, temp[0], false, layout.readable)
      return JSON.stringify([backend.name, layout, identities, listings, env, readProc('self/mountinfo')])
    } catch {
      return undefined
    }
  }
}

/** What turns the shell into `command`. Nothing for a command that needs a start of its own, or cannot start. */
function scriptFor(
  { argv, cwd = '.', env = {}, stdin, channel }: Command,
  access: Access,
): string | undefined {
  if (stdin === 'pipe' || channel) return undefined
  const folder = resolve(access.workspace, cwd)
  try {
    accessSync(folder, constants.X_OK)
  } catch {
    return undefined
  }
  const { ODA_ENV } = packEnvironment(env)
  const steps = [
    `cd -P ${quote(folder)} || exit 126`,
    `set -- ${argv.map(quote).join(' ')}`,
    `ODA_ENV=${quote(ODA_ENV)}`,
  ]
  // In braces, a script that the host's death has cut short does not run.
  const script = `{ ${steps.join('; ')}; exec </dev/null; ${execCommand}; }`
  return script.includes('\0') ? undefined : script
}
