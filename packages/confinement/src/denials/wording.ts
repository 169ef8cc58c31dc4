import type { DeniedSocket } from '@oda/protocol'
import { endOf } from '@oda/util/internal'
import { DISGUISED } from './disguises.js'

export const denialCodes = ['EROFS', 'EACCES', 'EPERM'] as const
export type DenialCode = (typeof denialCodes)[number]

/** How Node, SQLite and the C library report each code. A database or a login that refuses a user goes on differently. */
const wordings: Readonly<Record<DenialCode, RegExp>> = {
  EROFS: /read-only file system|write a readonly database|\bSQLITE_READONLY\b/i,
  EACCES:
    /(?<=^|[:,\]] |\()permission denied(?! (?:for|to|by|while)\b| \(publickey|, please)|write a readonly database/i,
  EPERM: /(?<=^|[:,\]] |\()operation not permitted/i,
}

/** Sockets and signals fail with the same codes as files. */
const NOT_ABOUT_FILES =
  /\b(?:connect|listen|bind|send|kill|getaddrinfo) E[A-Z]+\b|\b(?:socket|connect|kill|unshare|remote): |\/dev\/(?:tcp|udp)\//

const NO_NETWORK =
  /network is unreachable|could(?:n't| not) (?:resolve (?:host|proxy)|connect)|failed to connect to|failure in name resolution|unable to resolve host|\b(?:socket|connect): (?:permission|operation)|\b(?:connect|listen|bind) E(?:ACCES|PERM)\b|\b(?:connect ENETUNREACH|getaddrinfo EAI_AGAIN)\b|\/socket\.py", line \d+, in __init__/i

const REFUSED = /connection refused|\bECONNREFUSED\b/i
const UNIX_SOCKET = /\b(?:connect|listen|bind) E[A-Z]+:? (?:[a-z -]+ )?[/.]|\bunix\b|\.sock\b/
const LOOPBACK = /(?:localhost|127(?:\.\d+){3}|\[?::1\]?)(?:(?:[:/]|\W+port[ =])(\d{1,5}))?/
/** Python's traceback for a lock of a process pool. The error that follows it names no path. */
export const SEMAPHORE = /\/multiprocessing\/(?:synchronize|shared_memory)\.py", line/

const SUSPECT = new RegExp(
  `read-only file system|readonly database|SQLITE_READONLY|permission denied|operation not permitted|${NO_NETWORK.source}|${REFUSED.source}|${SEMAPHORE.source}|${DISGUISED}`,
  'i',
)
const LINE_LENGTH = 2000

/** The codes that a line of text gives as the reason why a file operation failed, and where in the line. */
export function fileErrorsIn(line: string): { code: DenialCode; words: RegExpExecArray }[] {
  if (NOT_ABOUT_FILES.test(line)) return []
  return denialCodes.flatMap(code => {
    const words = wordings[code].exec(line)
    // In `cannot access 'Permission denied': No such file`, the words are only a name.
    return words && !/^['"’]: /.test(line.slice(words.index + words[0].length)) ? [{ code, words }] : []
  })
}

/** What a line of text says went wrong with a socket, and where in the line. */
export function socketErrorIn(line: string): { socket: DeniedSocket; words: RegExpExecArray } | undefined {
  const denied = NO_NETWORK.exec(line)
  const words = denied ?? REFUSED.exec(line)
  if (!words) return undefined
  // A refusal by a Unix socket means that its server has gone.
  if (UNIX_SOCKET.test(line)) return denied ? { socket: { fault: 'unix' }, words } : undefined
  if (/\b(?:listen|bind) E/.test(line)) return { socket: { fault: 'listen' }, words }
  const [loopback, port] = LOOPBACK.exec(line) ?? []
  // Without a route, only loopback can refuse.
  const fault = loopback || !denied ? 'refused' : 'outside'
  return { socket: { fault, ...(port && { port: Number(port) }) }, words }
}

/** The paths that an error names: those in quotes, or else the text just before its `words`. */
export function pathsIn(line: string, words: RegExpExecArray): string[] {
  const quoted = [...line.matchAll(/(?<!\w)['"‘`]([^'"’]+)['"’]/g)].map(([, path = '']) => path)
  if (quoted.length > 0) return quoted
  const field = /(?:^|:)([^:]+)(?:: | \()$/.exec(line.slice(0, words.index))?.[1]
  return field === undefined ? [] : [field.trim().replace(/^(?:cannot \w+|can't \w+|open|mkdir) /, '')]
}

/** Picks the lines that may report a denial out of one stream, which may arrive cut anywhere. */
export class SuspectLines {
  #unfinished = ''

  /** A line that is not finished yet is given again with the text that continues it. */
  add(piece: string): string[] {
    const text = this.#unfinished + piece
    this.#unfinished = endOf(text.slice(text.lastIndexOf('\n') + 1), LINE_LENGTH)
    if (!SUSPECT.test(text)) return []
    return text.split('\n').flatMap(line => (SUSPECT.test(line) ? endOf(line, LINE_LENGTH) : []))
  }
}
