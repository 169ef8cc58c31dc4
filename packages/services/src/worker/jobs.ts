import type { Code, ParamsOf } from '@oda/error-catalog'
import type { Access } from '@oda/protocol'
import type { EditedBytes, EditJob } from '../files/apply-edit.js'
import type { Found, Match } from '../files/files.js'
import type { FileLimits } from '../files/limits.js'

export interface ListJob {
  readonly path: string
  readonly glob: string | undefined
  /** With the real path of the workspace. */
  readonly access: Access
  readonly limits: FileLimits
}

export interface SearchJob extends ListJob {
  readonly pattern: string
  readonly ignoreCase: boolean
}

/** The work whose time a caller's text decides. It runs in a thread, which can be stopped at any point. */
export interface Jobs {
  list: { input: ListJob; output: Found<string> }
  search: { input: SearchJob; output: Found<Match> }
  edit: { input: EditJob; output: EditedBytes }
}

export type Kind = keyof Jobs

export interface Request<K extends Kind = Kind> {
  readonly kind: K
  readonly input: Jobs[K]['input']
}

/** A refusal crosses as its code and facts, and gets its words from the host's catalog. */
export type Reply<K extends Kind = Kind> =
  { readonly output: Jobs[K]['output'] } | { readonly code: Code; readonly params: ParamsOf<Code> }
