import type { Code, ParamsOf } from '@oda/error-catalog'
import type { Access } from '@oda/protocol'
import type { EditedBytes, EditJob } from '../files/apply-edit.js'
import type { Found, Match } from '../files/files.js'
import type { FileLimits } from '../files/limits.js'

export interface ListJob {
  readonly path: string
  readonly glob: string | undefined
  readonly includeIgnored: boolean
  /** With the real path of the workspace. */
  readonly access: Access
  readonly limits: FileLimits
}

export interface SearchJob extends ListJob {
  readonly pattern: string
  readonly ignoreCase: boolean
  readonly encoding: string | undefined
  /** Passes over a line on which the pattern stalls, at some cost for every file. */
  readonly careful: boolean
  /** The memory of a `Trail`. */
  readonly trail: SharedArrayBuffer
}

interface MatchJob extends Pick<ListJob, 'path' | 'limits'> {
  readonly expression: RegExp
  readonly texts: readonly string[]
}

/** The work whose time a caller's text decides. It runs in a thread, which can be stopped at any point. */
export interface Jobs {
  list: { input: ListJob; output: Found<string> }
  search: { input: SearchJob; output: Found<Match> }
  scout: { input: SearchJob; output: void }
  match: { input: MatchJob; output: boolean }
  edit: { input: EditJob; output: EditedBytes }
}

export type Kind = keyof Jobs

export interface Request<K extends Kind = Kind> {
  readonly kind: K
  readonly input: Jobs[K]['input']
}

/** A refusal or a notice crosses as its code and facts, and gets its words from the host's catalog. */
export interface Message {
  readonly code: Code
  readonly params: ParamsOf<Code>
}

export type Reply<K extends Kind = Kind> = ({ readonly output: Jobs[K]['output'] } | Message) & {
  readonly notices: readonly Message[]
}
