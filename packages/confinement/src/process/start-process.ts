import { spawn } from 'node:child_process'
import { accessSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { Duplex, Readable } from 'node:stream'
import { type Catalog, messageOf } from '@oda/error-catalog'
import type { Access, Command, ConfinedProcess, ProcessExit } from '@oda/protocol'
import type { Backend, Temp } from '../backend.js'
import { isCapped } from '../caps/cap-watch.js'
import { environmentFor } from '../environment.js'
import { resolveLayout } from '../layout.js'
import type { ChatShare } from '../sharing/chat-share.js'
import { assertRoomToSpawn } from './descriptors.js'
import { RunningProcess } from './running-process.js'
import { coverStrays } from './stray-descriptors.js'
import { makeTempFolder, removeIfEmpty } from './temp-folder.js'
import { watch } from './watchdog.js'

/** Never throws: a process that cannot be started is one that has exited with an error. */
export function startProcess(
  backend: Backend,
  access: Access,
  command: Command,
  catalog: Catalog,
  chat?: ChatShare,
): ConfinedProcess {
  const watched = watch()
  let tempFolder: string | undefined
  const notStarted = (error: Promise<Error>): ConfinedProcess => {
    if (tempFolder !== undefined) removeIfEmpty(tempFolder)
    watched.release()
    return failedProcess(command, error)
  }
  try {
    // Resolved for each start, because folders come and go while a sandbox is kept.
    const layout = resolveLayout(access, catalog)
    const cwd = resolve(layout.workspace, command.cwd ?? '.')
    // spawn would blame the program for a missing folder.
    accessSync(cwd)
    let temp: Temp | undefined
    const toolchain = command.toolchain === true
    if (chat && toolchain && layout.mode === 'workspace-write') {
      const own = chat.tempFolder()
      temp = { parent: dirname(own), own }
    } else if (layout.mode !== 'full-access') {
      // In Read Only the folder just keeps its parent in place: one that was made anew would not be hidden.
      tempFolder = makeTempFolder(folder => watched.update({ folder }))
      temp = { parent: dirname(tempFolder), own: layout.mode === 'workspace-write' ? tempFolder : undefined }
    }
    // A command that is tried again with Full access must mean the same by `$TMPDIR/*`.
    const unconfinedTemp = toolchain && layout.mode === 'full-access' ? chat?.tempFolder() : undefined
    const isProxied = layout.allowHosts.length > 0 && backend.offers?.(layout).allowHosts === true
    const launch = backend.launch({
      layout,
      argv: command.argv,
      cwd,
      env: environmentFor(command, access, temp?.own ?? unconfinedTemp, isProxied, layout.readable),
      channel: command.channel === true,
      toolchain,
      chat,
      temp,
    })
    const extraPipes = Array.from({ length: launch.extraPipes ?? 0 }, () => 'pipe' as const)
    const stdio = coverStrays([
      command.stdin ?? 'ignore',
      'pipe',
      'pipe',
      command.channel ? 'pipe' : 'ignore',
      ...extraPipes,
    ])
    assertRoomToSpawn(stdio)
    if (launch.mark !== undefined) watched.update({ mark: launch.mark, folder: tempFolder })
    const { memoryMiB, processes } = access
    const { helpers = 0, standby = false } = command
    const caps = isCapped(access)
      ? { memoryMiB, processes, helpers, tempFolder: temp?.own ?? unconfinedTemp, startedAt: Date.now() }
      : undefined
    const child = spawn(launch.file, launch.args, {
      cwd: launch.cwd,
      env: { ...launch.env },
      // A session of its own: no controlling terminal, and a process group that holds nothing else.
      detached: process.platform !== 'win32',
      windowsHide: true,
      stdio,
    })
    const failure = new Promise<Error>(resolve => child.on('error', resolve))
    if (child.pid === undefined) return notStarted(failure)
    return new RunningProcess({ child, pid: child.pid, launch, tempFolder, watched, catalog, caps, standby })
  } catch (error) {
    return notStarted(Promise.resolve(error instanceof Error ? error : new Error(messageOf(error))))
  }
}

function failedProcess(command: Command, error: Promise<Error>): ConfinedProcess {
  const exited = error.then((error): ProcessExit => ({ exitCode: null, signal: null, error }))
  return {
    pid: undefined,
    stdin: command.stdin === 'pipe' ? deadEnd() : undefined,
    stdout: Readable.from([], { objectMode: false }),
    stderr: Readable.from([], { objectMode: false }),
    channel: command.channel ? deadEnd() : undefined,
    exited,
    terminate() {},
    end: () => exited.then(() => {}),
    keepHostAlive() {},
  }
}

function deadEnd(): Duplex {
  const stream = new Duplex({
    allowHalfOpen: false,
    read: () => void stream.push(null),
    write: (_chunk, _encoding, done) => done(),
  })
  return stream.on('error', () => {})
}
