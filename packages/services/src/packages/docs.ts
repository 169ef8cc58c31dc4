/** What `package_service_query` shows. Each text is enough to use its service with nothing else to go by. */

export const timerDocs = `// With inject: ['timer'] these are also on ctx itself. Every timer ends when the package stops.
// What a callback throws is recorded on the package, and an interval goes on.
timeout(callback: () => unknown, ms: number): () => void // the result cancels it
timeout(ms: number): Promise<void> // a sleep; rejects if the package stops first
interval(callback: () => unknown, ms: number): () => void // does not wait for an async callback
interval(ms: number): AsyncIterableIterator<void> // skips ticks while the loop is busy; ends on stop
// Calls at once, then at most once every ms, with the latest arguments.
throttle(callback: Function, ms: number): Function & { dispose(): void }
// Calls with the latest arguments once ms have passed without a call.
debounce(callback: Function, ms: number): Function & { dispose(): void }

// Example
return { inject: ['timer'], apply(ctx) { ctx.interval(() => console.log('tick'), 60000) } }`

export const fsDocs = `// A relative path counts from the workspace. Changes follow the chat's access mode. At most 64 MiB a file.
type Target = { targetKey: string; displayPath: string } // the real path, and the absolute path as written
type Path = string | Target
type Info = { type: 'file' | 'directory' | 'other'; size?: number; version: string }
// If the file is not as expected, nothing changes. The error is FS_NOT_OBSERVED for createIfAbsent, else FS_STALE_VERSION.
type Expected = { kind: 'createIfAbsent' } | { kind: 'replaceIfVersion'; version: string }
type Policy = { mode?: 'read-only' | 'workspace-write'; workspaceRoot?: string } // can only narrow
// before is null if there was no file, or no text that could be read.
type Change = { operation: 'create' | 'update'; version: string; before: string | null; after: string }

resolve(path: string, options?: { cwd?: string; signal?: AbortSignal }): Promise<Target> // need not exist
stat(path: Path, signal?: AbortSignal): Promise<Info | undefined> // undefined if nothing is there
lstat(path: Path, options?: { cwd?: string }): Promise<Info | undefined> // a link is 'other'
readText(path: Path, signal?: AbortSignal): Promise<string>
readBytes(path: Path, signal?: AbortSignal, maxBytes?: number): Promise<Uint8Array> // a larger file is refused
listDir(path: Path, signal?: AbortSignal): Promise<{ name: string; type: Info['type']; target: Target; size?: number; version?: string }[]>
// Replaces the file in one step, and creates missing folders.
writeText(path: Path, text: string, expected?: Expected, signal?: AbortSignal, policy?: Policy): Promise<Change>
// oldString must occur exactly once, unless replaceAll is set.
editText(path: Path, edit: { oldString: string; newString: string; replaceAll?: boolean }, expected?: Expected, signal?: AbortSignal, policy?: Policy): Promise<Change>
processPath(path: Path): string // absolute, for a command
fileUrl(path: Path): string
contains(parent: Path, child: Path): boolean // true for the same path too

// error.code: FS_NOT_FOUND, FS_NOT_DIRECTORY, FS_NOT_TEXT, FS_NOT_REGULAR_FILE, FS_TOO_LARGE, FS_PERMISSION_DENIED,
// FS_SANDBOX_DENIED, FS_IO_ERROR, FS_NOT_OBSERVED, FS_STALE_VERSION, FS_AMBIGUOUS_EDIT, FS_EDIT_NOT_FOUND, FS_ABORTED.
// To delete or move a file, use the bash service.

// Example
return { inject: ['fs'], async apply(ctx) {
  if (!(await ctx.fs.stat('notes.txt'))) await ctx.fs.writeText('notes.txt', 'first\\n')
  console.log(await ctx.fs.readText('notes.txt'))
} }`

export const bashDocs = `// Each command is a new bash under the chat's access mode, with HOME but few other variables, and no terminal.
// On Linux, what it leaves running (server &, setsid, nohup) lives until the package stops, and its later output is
// dropped. A later command may not see those pids, so use start() for a server that you will read or kill.
// Whatever it ignores, assumes or replaces is a warning in the package's log.
type Request = {
  command: string
  workdir?: string // default: the workspace
  timeoutMs?: number // for run; default 120000, at most 600000
  stdoutMaxBytes?: number // default 64000, which is also the bound on stderr
  stdin?: string
  env?: Record<string, string> // the safe way to hand a command text: "$NAME"
  signal?: AbortSignal
  sandboxPolicy?: { mode: 'read-only' | 'workspace-write' } // can only narrow
}
type Output = { text: string; truncated: boolean } // if truncated: the start and the end

// A non-zero exit, a timeout and an abort are results. It rejects only if the command could not be run.
run(request: Request | string): Promise<{ exitCode: number | null; signal: string | null; timedOut: boolean; aborted: boolean; timeoutMs: number; stdout: Output; stderr: Output }>
// Runs in the background, with no time limit.
start(request: Request | string): {
  status: 'running' | 'completed' | 'killed'; exitCode: number | null; signal: string | null // kept up to date
  done: Promise<void> // never rejects
  readOutput(): { delta: string; lossy: boolean } // what is new, stderr after a [stderr] line; lossy if some was dropped
  kill(): boolean
}
resolve(request: Request | string): Request // fills in the defaults; run and start do so themselves

// Example
return { inject: ['bash'], async apply(ctx) {
  const { exitCode, stdout } = await ctx.bash.run({ command: 'echo "$WORD"', env: { WORD: 'hello' } })
  console.log(exitCode, stdout.text)
} }`

export const subprocessDocs = `// A program runs under the chat's access mode, with HOME but few other variables, no shell expansion and no time limit.
// What it started is ended when it exits. On Linux, if argv names setsid or nohup, that lives until the package stops.
// Whatever it ignores, assumes or replaces is a warning in the package's log.
type Output = 'pipe' | 'inherit' | 'ignore' | { maxBytes: number } // 'inherit' logs each line; default { maxBytes: 64000 }
// The last maxBytes are kept. Offsets count bytes; lossy means that some after offset were dropped.
type Collected = { readFrom(offset: number): { text: string; nextOffset: number; lossy: boolean } }

resolveExecutable(command: string): Promise<string> // the absolute path; rejects if there is none
spawn(spec: {
  argv: string[] // the program and its arguments
  cwd?: string // default: the workspace
  stdio?: { stdin?: 'ignore' | 'pipe' | { data: string }; stdout?: Output; stderr?: Output }
  graceMs?: number // from SIGTERM to SIGKILL; default 3000
  signal?: AbortSignal // terminates it
  env?: Record<string, string>
}): {
  pid: number // -1 if it could not start
  done: Promise<{ exitCode: number | null; signal: string | null }> // rejects only if it could not start
  stdin?: Writable; stdout?: Readable; stderr?: Readable // Node streams, where 'pipe'; read them or the program blocks
  collected: { stdout?: Collected; stderr?: Collected } // where { maxBytes }; complete once done resolves
  terminate(): void
  waitForExit(signal?: AbortSignal): Promise<boolean> // false if the signal aborts first
}

// Example
return { inject: ['subprocess'], async apply(ctx) {
  const child = ctx.subprocess.spawn({ argv: ['sort'], stdio: { stdin: { data: 'b\\na\\n' } } })
  await child.done
  console.log(child.collected.stdout.readFrom(0).text)
} }`

export const sandboxPolicyDocs = `type Mode = 'read-only' | 'workspace-write' | 'danger-full-access'

workspaceRoot: string // the chat's workspace
defaultMode: Mode // the chat's access mode
// A policy for fs and bash. Asking for a mode wider than the chat's gives the chat's.
resolve(request?: { mode?: Mode }): { mode: Mode; workspaceRoot: string }

// Example
return { inject: ['sandboxPolicy', 'bash'], async apply(ctx) {
  const sandboxPolicy = ctx.sandboxPolicy.resolve({ mode: 'read-only' })
  console.log((await ctx.bash.run({ command: 'ls', sandboxPolicy })).stdout.text)
} }`

export const webDocs = `// HTTP and HTTPS, text only. At most 30 s and 10 redirects; a body is cut at 10 MiB.
// Any status is a result. It rejects, with a WEB_* error.code, only if there is no response to give.
// Whatever it ignores, assumes or replaces is a warning in the package's log.
fetch(request: string | { url: string; method?: string; headers?: Record<string, string>; body?: string }, signal?: AbortSignal): Promise<{
  url: string // after redirects
  statusCode: number
  headers: Record<string, string> // by lower-case name
  body: { kind: 'html' | 'text'; content: string } // JSON is 'text'
  truncated: boolean
}>

// Example
return { inject: ['web'], async apply(ctx) {
  const { statusCode, body } = await ctx.web.fetch('https://example.com/status.json')
  if (statusCode === 200) console.log(JSON.parse(body.content))
} }`
