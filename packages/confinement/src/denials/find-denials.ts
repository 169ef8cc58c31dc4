import { resolve } from 'node:path'
import type { Access, AccessMode, DeniedSocket } from '@oda/protocol'
import { isWithin } from '@oda/util/internal'
import { resolveLinks } from '../paths.js'
import { readCommandLine } from './command-line.js'
import { folderNotMade, objectsNotPushed } from './disguises.js'
import { isNotExecutable, permissionsExplain } from './permissions.js'
import { unreadableUnder } from './unreadable.js'
import { type DenialCode, denialCodes, fileErrorsIn, pathsIn, SEMAPHORE, socketErrorIn } from './wording.js'

// The one place that decides what is a denial. A sandbox tells only the process that it refuses, so the evidence is
// that process's errors. Text counts only where a command reports a failure of its own.

/** Judging a line may look at files, so only the last of very many are judged. */
export const MOST_SUSPECT_LINES = 200

/** Where the paths in an error are looked up. */
export interface Surroundings {
  readonly workspace: string
  readonly isHidden: (path: string) => boolean
  /** A program can make an error up, so the verdict on such a path must not depend on what is there. */
  readonly isUnreadable?: (path: string) => boolean
}

export interface CommandReport {
  /** As a shell would be given it. */
  readonly line: string
  /** Default: the workspace. */
  readonly cwd?: string | undefined
  readonly failed: boolean
  /** What `SuspectLines` picked from each stream. */
  readonly stdout: readonly string[]
  readonly stderr: readonly string[]
}

/** An error that the file's own permissions do not explain. `denialCodesOf` says which codes the sandbox causes. */
export interface DeniedFile {
  readonly code: DenialCode
  /** Absolute. Of two that the error names, the one that was written. */
  readonly path?: string | undefined
  readonly hidden?: boolean
}

export interface Denials {
  readonly files: DeniedFile[]
  readonly sockets: DeniedSocket[]
}

/** The codes with which a backend denies a file operation. Under it, any other code is an ordinary error. */
export function denialCodesOf(backend: string | undefined, mode: AccessMode): readonly DenialCode[] {
  if (backend === 'none') return []
  // In Read Only, seccomp refuses a change of a file's mode, owner or times.
  const ofMetadata = mode === 'read-only' ? (['EPERM'] as const) : []
  if (backend === 'bubblewrap') return ['EROFS', ...ofMetadata]
  if (backend === 'seatbelt') return ['EPERM']
  if (backend === 'landlock') return ['EACCES', ...ofMetadata]
  return denialCodes
}

/** The surroundings of a sandbox, as its host knows them. */
export function surroundingsOf(access: Access): Surroundings {
  const { workspace, hidden = [] } = access
  const isUnreadable = unreadableUnder(access)
  return {
    workspace,
    isUnreadable,
    isHidden: path =>
      !isUnreadable(path) &&
      hidden.some(folder => isWithin(resolveLinks(path), resolveLinks(resolve(folder)))),
  }
}

/** What the sandbox may have caused of a system error that Node raised in this process. */
export function denialsOfError(message: string, syscall: unknown, around: Surroundings): Denials {
  const folder = folderNotMade(message, '.')
  if (folder) return { files: [{ code: 'EROFS', path: folder }], sockets: [] }
  // The words decide, since Node 24's `rmSync` gives some errors no code. The paths follow them, in quotes.
  const words = message.split("'", 1).join()
  const socket = socketErrorIn(words)?.socket
  const code = fileErrorsIn(words)[0]?.code
  // `access` only asks whether an operation would be allowed.
  if (!code || syscall === 'access') return { files: [], sockets: socket ? [socket] : [] }
  const paths = (/'(.*)'$/s.exec(message)?.[1]?.split("' -> '") ?? []).map(path => resolve(path))
  const isOrdinary =
    code === 'EACCES' && !paths.some(around.isHidden) && permissionsExplain(paths, around.workspace)
  return { files: isOrdinary ? [] : [{ code, path: paths.at(-1) }], sockets: [] }
}

export function denialsOfCommand(report: CommandReport, around: Surroundings): Denials {
  if (report.stdout.length + report.stderr.length === 0) return { files: [], sockets: [] }
  const commandLine = readCommandLine(report.line)
  const lines = (['stdout', 'stderr'] as const)
    .filter(stream => commandLine.reportsErrorsOn(stream, report.failed))
    .flatMap(stream => report[stream].slice(-MOST_SUSPECT_LINES))
  /** Whether the command line itself holds the words, and the few characters before them. */
  const isQuoted = (words: RegExpExecArray): boolean =>
    report.line.includes(words.input.slice(Math.max(0, words.index - 4), words.index + words[0].length))

  const sockets = lines.flatMap(line => {
    const error = socketErrorIn(line)
    return error && !isQuoted(error.words) ? error.socket : []
  })
  const cwd = resolve(around.workspace, report.cwd ?? '.')
  const { isUnreadable = () => false } = around
  const unnamed = lines.some(line => SEMAPHORE.test(line)) ? '/dev/shm' : undefined
  const files = lines.flatMap(line =>
    fileErrorsIn(line).flatMap(({ code, words }): DeniedFile[] => {
      if (isQuoted(words)) return []
      const named = pathsIn(line, words)
      const paths = named.map(path => resolve(cwd, path))
      const hidden = paths.some(around.isHidden)
      const wasRun = named.some(path => commandLine.programs.includes(path) && path.includes('/'))
      const isOrdinary =
        (!paths.some(isUnreadable) &&
          ((wasRun && paths.some(isNotExecutable)) || permissionsExplain(paths, around.workspace))) ||
        // Python words a refused socket like a refused file, without a path.
        (sockets.length > 0 && line.endsWith('[Errno 13] Permission denied'))
      const path = paths.find(around.isHidden) ?? paths.at(-1) ?? unnamed
      return code !== 'EACCES' || hidden || !isOrdinary ? [{ code, path, hidden }] : []
    }),
  )
  const folders = lines.flatMap(line => folderNotMade(line, cwd, isUnreadable) ?? [])
  const objects = objectsNotPushed(lines, cwd).filter(
    path => isUnreadable(path) || !permissionsExplain([path], around.workspace),
  )
  const disguised = [
    ...folders.map((path): DeniedFile => ({ code: 'EROFS', path })),
    // Git does not say which code it met.
    ...objects.flatMap(path => denialCodes.map(code => ({ code, path }))),
  ]
  return { files: [...files, ...disguised], sockets }
}
