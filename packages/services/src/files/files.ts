/**
 * Text files under an access mode. A relative path counts from the workspace.
 * Every method rejects with an `FS_*` refusal and nothing else.
 */
export interface Files {
  /** The text with its own line ends and without a BOM. */
  readText(path: string, range?: LineRange, signal?: AbortSignal, options?: FileCallOptions): Promise<string>
  /** Replaces or creates the file in one step, by default as UTF-8, and creates the folders above it. */
  writeText(path: string, text: string, signal?: AbortSignal, options?: FileCallOptions): Promise<Written>
  /** Replaces text in one step. The file keeps its encoding, its BOM, and line ends that the edit is not about. */
  editText(path: string, edit: Edit, signal?: AbortSignal, options?: FileCallOptions): Promise<Edited>
  /** The paths of the files that git does not ignore, sorted. */
  list(query?: Query, signal?: AbortSignal, options?: Pick<FileCallOptions, 'notice'>): Promise<Found<string>>
  /** The matching lines of the text files that `list` would give, by path and line. */
  search(search: Search, signal?: AbortSignal, options?: FileCallOptions): Promise<Found<Match>>
}

export interface FileCallOptions {
  /** A name that iconv-lite knows, such as `shift_jis`. A file's BOM outranks it. */
  readonly encoding?: string | undefined
  /** Is told what the call left out, assumed, or changed beyond what was asked. */
  readonly notice?: ((text: string) => void) | undefined
  /** Is awaited before a large file is read, with its size. */
  readonly reserve?: ((bytes: number) => Promise<void>) | undefined
}

export interface LineRange {
  /** The first line, counted from 1. */
  readonly offset?: number
  /** How many lines. */
  readonly limit?: number
}

export interface Edit {
  readonly oldString: string
  readonly newString: string
  readonly replaceAll?: boolean
}

export interface Written {
  /** Where the links led: relative to the workspace, or absolute outside it. */
  readonly path: string
  readonly operation: 'create' | 'update'
  readonly bytes: number
}

export interface Edited {
  readonly path: string
  readonly replacements: number
  /** The line of the first replacement. */
  readonly line: number
}

export interface Query {
  /** A folder or one file. Default: the workspace. */
  readonly path?: string
  /** Counts from `path`. One without a slash matches file names at any depth. */
  readonly glob?: string
  /** Also takes the files that ignore rules exclude. */
  readonly includeIgnored?: boolean
}

export interface Search extends Query {
  /** A JavaScript regular expression, tried on each line. */
  readonly pattern: string
  readonly ignoreCase?: boolean
}

export interface Match {
  readonly path: string
  readonly line: number
  /** The whole line, without its line end. */
  readonly text: string
}

export interface Found<Item> {
  readonly items: Item[]
  /** Files and folders that were passed over because their permissions forbid reading them. */
  readonly unreadable: string[]
}
