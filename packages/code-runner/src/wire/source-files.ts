/** The files that a program's imports compile. */
export const isSourceFile = (path: string): boolean => /\.[cm]?[jt]s$/.test(path)

export const isTypeScript = (path: string): boolean => /\.[cm]?ts$/.test(path)

/** Of a program, and of each file that it imports. */
export const MOST_SOURCE_BYTES = 4 * 1024 * 1024

/** The variable through which a compiled file reads what it imports, by the file's own names. */
export const IMPORTS = '$oda$imports'

/** A name in the file, and the other module's name for it. `null` stands for that module's whole namespace. */
export type Renaming = readonly [here: string, there: string | null]

/** One `import` or `export … from` statement. */
export interface ModuleRequest {
  readonly specifier: string
  readonly options: unknown
  readonly imports: readonly Renaming[]
  readonly reexports: readonly Renaming[]
  /** `export * from`. */
  readonly star: boolean
  /** These two call `work` from the statement's place, so that the stack of an error leads there. */
  at<T>(work: () => T): T
  awaitAt<T>(work: () => Promise<T>): Promise<T>
}

type Getters = readonly (readonly [name: string, get: () => unknown])[]

/** What the code of a compiled file returns. */
export type CompiledFile =
  | { readonly type: 'commonjs'; readonly body: (...commonJs: unknown[]) => void }
  | {
      readonly type: 'module'
      readonly requests: readonly ModuleRequest[]
      /** The first step declares the file's own exports, so that a cycle finds its functions. The second runs it. */
      readonly body: (declare: (own: Getters) => void) => Generator | AsyncGenerator
      /** Set if the file has a top-level `await`: the message for a `require` of it. */
      readonly requireRefusal?: string
    }
