import { resolve } from 'node:path'
import type { Access, AccessMode } from '@oda/protocol'
import { isWithin } from '@oda/util/internal'
import { resolveLinks } from '../paths.js'
import { readCommandLine } from './command-line.js'
import { isNotExecutable, permissionsExplain } from './permissions.js'
import { type DenialCode, denialCodes, fileErrorsIn, NO_NETWORK, pathsIn } from './wording.js'

// The one place that decides what is a denial. A sandbox tells only the process that it refuses, so the evidence is
// that process's errors. Text counts only where a command reports a failure of its own.

/** Judging a line may look at files, so only the last of very many are judged. */
export const MOST_SUSPECT_LINES = 200

/** Where the paths in an error are looked up. */
export interface Surroundings {
  readonly workspace: string
  readonly isHidden: (path: string) => boolean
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

export interface Denials {
  /** Errors that the files' own permissions do not explain. `denialCodesOf` says which of them the sandbox causes. */
  readonly codes: Set<DenialCode>
  /** A hidden path was refused. */
  hidden: boolean
  /** The command could not reach the network. */
  network: boolean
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
export function surroundingsOf({ workspace, hidden = [] }: Access): Surroundings {
  return {
    workspace,
    isHidden: path => hidden.some(folder => isWithin(resolveLinks(path), resolveLinks(resolve(folder)))),
  }
}

/** The code of a system error that Node raised in this process, if the sandbox may have caused it. */
export function denialOfError(
  message: string,
  syscall: unknown,
  around: Surroundings,
): DenialCode | undefined {
  // The words decide, since Node 24's `rmSync` gives some errors no code. The paths follow them, in quotes.
  const code = fileErrorsIn(message.split("'", 1).join())[0]?.code
  // `access` only asks whether an operation would be allowed.
  if (!code || syscall === 'access') return undefined
  const paths = (/'(.*)'$/s.exec(message)?.[1]?.split("' -> '") ?? []).map(path => resolve(path))
  const isOrdinary =
    code === 'EACCES' && !paths.some(around.isHidden) && permissionsExplain(paths, around.workspace)
  return isOrdinary ? undefined : code
}

export function denialsOfCommand(report: CommandReport, around: Surroundings): Denials {
  const denials: Denials = { codes: new Set(), hidden: false, network: false }
  if (report.stdout.length + report.stderr.length === 0) return denials
  const commandLine = readCommandLine(report.line)
  const lines = (['stdout', 'stderr'] as const)
    .filter(stream => commandLine.reportsErrorsOn(stream, report.failed))
    .flatMap(stream => report[stream].slice(-MOST_SUSPECT_LINES))
  /** Whether the command line itself holds the words, and the few characters before them. */
  const isQuoted = (words: RegExpExecArray): boolean =>
    report.line.includes(words.input.slice(Math.max(0, words.index - 4), words.index + words[0].length))

  denials.network = lines.some(line => {
    const words = NO_NETWORK.exec(line)
    return words !== null && !isQuoted(words)
  })
  for (const line of lines) {
    for (const { code, words } of fileErrorsIn(line)) {
      if (isQuoted(words)) continue
      const named = pathsIn(line, words)
      const paths = named.map(path => resolve(around.workspace, report.cwd ?? '.', path))
      const isHidden = paths.some(around.isHidden)
      const wasRun = named.some(path => commandLine.programs.includes(path) && path.includes('/'))
      const isOrdinary =
        (wasRun && paths.some(isNotExecutable)) ||
        permissionsExplain(paths, around.workspace) ||
        // Python words a refused socket like a refused file, without a path.
        (denials.network && line.endsWith('[Errno 13] Permission denied'))
      denials.hidden ||= isHidden
      if (code !== 'EACCES' || isHidden || !isOrdinary) denials.codes.add(code)
    }
  }
  return denials
}
