import { entry, fixedEntry } from '../entry.js'

/** Text that someone else chose is quoted, so that it cannot pass for part of the message, and kept short. */
export const quote = (text: string): string =>
  JSON.stringify(text.length > 300 ? `${text.slice(0, 300)}…` : text)

export const count = (number: number): string => String(number).replace(/\B(?=(\d{3})+$)/g, ',')

const denials = {
  unreadable:
    "only the workspace, the system's programs and the folders in readable can be read. If the work needs it, ask the user to put it in the workspace or to add it to readable.",
  'read-only': 'Read Only mode (read-only) allows no changes to files.',
  outside:
    'it leads outside the workspace, and Workspace Write mode (workspace-write) allows changes only inside it.',
  protected:
    'Oda loads it outside the sandbox, so only Full access may change it. The same goes for paths that the user has made read-only.',
  hidden:
    "it is part of Oda's config or tokens, which only Full access may use. The same goes for paths that the user has hidden.",
  temp: 'a temp folder is private to its run, or to the commands of its chat. Use bash, or pass files through the workspace.',
  proc: "it leads into /proc, which would show the host's own process.",
}

const fileEntries = {
  FS_INVALID_PATH: entry({
    message: ({ path }) =>
      `${quote(path)} is not a usable path: a path is 1 to 4,096 characters of well-formed text, without NUL.`,
    fix: 'Give a path that is relative to the workspace, or an absolute one.',
    example: { path: '' },
  }),
  FS_NOT_FOUND: entry<{ path: string; nearest?: string }>({
    message: ({ path, nearest }) =>
      `${quote(path)} does not exist. ${nearest === undefined ? 'A relative path counts from the workspace.' : `Did you mean ${quote(nearest)}?`}`,
    fix: 'List the folder to see what it holds.',
    example: { path: 'src/mian.ts', nearest: 'main.ts' },
  }),
  FS_NOT_DIRECTORY: entry({
    message: ({ path }) => `${quote(path)} cannot be reached: a part of it that must be a folder is not one.`,
    fix: 'Check each folder in the path.',
    example: { path: 'README.md/notes.txt' },
  }),
  FS_NOT_REGULAR_FILE: entry({
    message: ({ path, kind }) =>
      `${quote(path)} is a ${kind}, not a regular file. Name a file${kind === 'folder' ? ' in it' : ''} instead.`,
    fix: 'Folders can be listed. Pipes, sockets and devices need a shell command.',
    example: { path: 'src', kind: 'folder' },
  }),
  FS_NOT_TEXT: entry({
    message: ({ path }) =>
      `${quote(path)} is a binary file, not text. Read its bytes with node:fs or a command.`,
    fix: 'Use node:fs in a program, or a shell command.',
    example: { path: 'logo.png' },
  }),
  FS_TOO_LARGE: entry<{ path: string; limit: number; action: 'read' | 'bytes' | 'change' | 'search' }>({
    message: ({ path, limit, action }) =>
      ({
        read: `${quote(path)} is too large to read at once: the limit is ${count(limit)} bytes. Read fewer lines with offset and limit.`,
        bytes: `${quote(path)} is too large to read: the limit is ${count(limit)} bytes. Raise maxBytes, or read a part with a command.`,
        change: `${quote(path)} is or would become too large to change: the limit is ${count(limit)} bytes. Use node:fs or a command.`,
        search: `${quote(path)} has a line too large to search: the limit is ${count(limit)} bytes. Leave the file out with path or glob.`,
      })[action],
    fix: 'Work on a part of the file, or stream it in a program or a shell command.',
    example: { path: 'server.log', limit: 67_108_864, action: 'read' },
  }),
  FS_PERMISSION_DENIED: entry({
    message: ({ path }) =>
      `Permission denied for ${quote(path)}: the permissions of the file or its folder forbid this.`,
    fix: 'Change the permissions, or use another file. A wider access mode does not help.',
    example: { path: 'locked.txt' },
  }),
  FS_SANDBOX_DENIED: entry<{ action: 'read' | 'change'; path: string; reason: keyof typeof denials }>({
    message: ({ action, path, reason }) =>
      `Access to ${action} ${quote(path)} was denied: ${denials[reason]}`,
    fix: "Stay within the chat's access mode, or ask the user for a wider one.",
    example: { action: 'change', path: '../notes.txt', reason: 'outside' },
  }),
  FS_IO_ERROR: entry({
    message: ({ path, detail }) => `The file operation on ${quote(path)} failed: ${detail}.`,
    fix: 'Remove the cause that the message names, then try again.',
    example: { path: 'out.txt', detail: 'no space left on device (ENOSPC)' },
  }),
  FS_NOT_OBSERVED: entry({
    message: ({ path }) => alreadyExists(path),
    fix: 'Expect the version that stat gives, or nothing.',
    example: { path: 'notes.txt' },
  }),
  FS_STALE_VERSION: entry<{ path: string; exists?: boolean }>({
    message: ({ path, exists }) =>
      exists
        ? alreadyExists(path)
        : `Something else changed ${quote(path)} in the meantime, so it was left alone. Read it again, then retry.`,
    fix: 'Read the file again and repeat the change.',
    example: { path: 'notes.txt' },
  }),
  FS_EDIT_EMPTY: entry({
    message: ({ path }) =>
      `Cannot edit ${quote(path)}: oldString is empty. To insert text, quote the text beside it; to replace everything, write the file.`,
    fix: 'Give the text to replace as oldString.',
    example: { path: 'notes.txt' },
  }),
  FS_EDIT_NOT_FOUND: entry<{ path: string; similarLine?: number }>({
    message: ({ path, similarLine }) =>
      `oldString was not found in ${quote(path)}. ${similarLine === undefined ? '' : `Line ${similarLine} resembles its start. `}Read the file and copy the text exactly, with its indentation.`,
    fix: 'Copy oldString from the current text of the file.',
    example: { path: 'src/main.ts', similarLine: 12 },
  }),
  FS_AMBIGUOUS_EDIT: entry({
    message: ({ path, matches, lines }) =>
      `oldString occurs ${count(matches)} times in ${quote(path)} (lines ${lines.join(', ')}${matches > lines.length ? ', …' : ''}). Add surrounding text to make it unique, or set replaceAll to change them all.`,
    fix: 'Quote more of the surrounding text, or set replaceAll.',
    example: { path: 'src/main.ts', matches: 2, lines: [3, 17] },
  }),
  FS_UNENCODABLE: entry({
    message: ({ path, character, encoding }) =>
      `Cannot store ${character} in ${quote(path)} without damage: the file's encoding is ${encoding}. Leave that character out or write it as an escape.`,
    fix: 'Use well-formed text. For a file that is not Unicode, name its encoding, or convert it to UTF-8 first.',
    example: { path: 'legacy.txt', character: 'U+20AC', encoding: 'not Unicode' },
  }),
  FS_INVALID_PATTERN: entry({
    message: ({ argument, pattern, detail }) =>
      `The ${argument} ${quote(pattern)} cannot be used: ${detail}.`,
    fix: 'A pattern is a JavaScript regular expression and a glob looks like src/**/*.ts. A backslash makes a special character literal.',
    example: { argument: 'pattern', pattern: 'main(', detail: 'Unterminated group' },
  }),
  FS_PATTERN_TOO_SLOW: entry<{ source: string; limitMs: number; path?: string }>({
    message: ({ source, limitMs, path }) =>
      `Matching was stopped: ${source} took more than ${count(limitMs)} ms on one piece of text${path === undefined ? '' : `, in ${quote(path)}`}. Simplify it: nested or repeated wildcards, such as (a+)+ or *a*a*a, are the usual cause.`,
    fix: 'Rewrite the pattern so that it can match a text in only one way.',
    example: { source: 'the pattern', limitMs: 2000 },
  }),
  FS_TOO_MANY: entry({
    message: ({ path, limit, unit }) =>
      `Going through ${quote(path)} passed the limit of ${count(limit)} ${unit}, and no partial result is given. Narrow it with path, glob or a more exact pattern.`,
    fix: 'Ask for one folder or one kind of file at a time.',
    example: { path: '.', limit: 200_000, unit: 'results' },
  }),
  FS_QUEUE_FULL: entry<{ limit: number }>({
    message: ({ limit }) =>
      `This chat already has ${limit} listings and searches under way or waiting, which is the limit. Try again when some have ended.`,
    fix: 'Start fewer at once, or cover more files with one glob.',
    example: { limit: 1000 },
  }),
  FS_ABORTED: entry({
    message: ({ path }) => `The file operation on ${quote(path)} was aborted.`,
    fix: 'Repeat it if it is still wanted. An aborted change leaves the file as it was.',
    example: { path: 'notes.txt' },
  }),
}

const shellEntries = {
  BASH_INVALID_COMMAND: entry({
    message: ({ limit }) =>
      `The command was not run: a command is at most ${count(limit)} bytes and has no NUL character. Put long text in a file and name the file.`,
    fix: 'Write the script or its data to a file first.',
    example: { limit: 100_000 },
  }),
  BASH_INVALID_TIMEOUT: fixedEntry(
    'The command was not run: timeoutMs must be a positive number.',
    'Leave timeoutMs out for the default of 120,000 ms.',
  ),
  BASH_QUEUE_FULL: entry<{ limit: number }>({
    message: ({ limit }) =>
      `The command was not run: this chat already has ${limit} commands waiting for their turn, which is the limit. Try again when some have ended.`,
    fix: 'Start fewer commands at once.',
    example: { limit: 1000 },
  }),
  BASH_FAILED: entry({
    message: ({ detail }) => `The shell could not run the command: ${detail}`,
    fix: 'Check that bash is installed and that the workspace folder exists.',
    example: { detail: 'spawn bash ENOENT' },
  }),
}

const webEntries = {
  WEB_INVALID_URL: entry<{ url: string; redirectedFrom?: string }>({
    message: ({ url, redirectedFrom }) =>
      `${quote(url)}${redirectedFrom === undefined ? '' : `, to which ${quote(redirectedFrom)} redirects,`} is not an HTTP or HTTPS URL. Only full http:// and https:// addresses are fetched.`,
    fix: 'Give a full address that starts with http:// or https://.',
    example: { url: 'file:///etc/hosts' },
  }),
  WEB_INVALID_HEADER: entry({
    message: ({ name }) =>
      `The header ${quote(name)} was refused: a name is one token, a value is one line of Latin-1 text, and headers that steer the connection, such as Host, cannot be set.`,
    fix: 'Remove the header, or the line breaks and other special characters in it.',
    example: { name: 'x-note' },
  }),
  WEB_INVALID_REQUEST: entry({
    message: ({ detail }) => `The request was not sent: ${detail}`,
    fix: 'Use an ordinary method, and give a body only with one that takes it, such as POST.',
    example: { detail: 'Request with GET/HEAD method cannot have body.' },
  }),
  WEB_OWN_SERVER: entry({
    message: ({ origin }) =>
      `${quote(origin)} is one of Oda's own servers, which are for the user alone. Nothing was sent to it. Ask the user instead.`,
    fix: 'Open the address in a browser or an MCP client.',
    example: { origin: 'http://127.0.0.1:4100' },
  }),
  WEB_TOO_MANY_REDIRECTS: entry({
    message: ({ url, limit }) =>
      `Fetching ${quote(url)} was stopped after ${limit} redirects. It may redirect in a loop.`,
    fix: 'Fetch the final address directly.',
    example: { url: 'https://example.com/', limit: 10 },
  }),
  WEB_NOT_TEXT: entry({
    message: ({ url, status, contentType }) =>
      `${quote(url)} answered with status ${status} and a binary body (${quote(contentType)}). Only text can be fetched.`,
    fix: 'Ask for a text format, or use the HEAD method for the headers alone.',
    example: { url: 'https://example.com/logo.png', status: 200, contentType: 'image/png' },
  }),
  WEB_TIMEOUT: entry({
    message: ({ url, timeoutMs }) => `Fetching ${quote(url)} timed out after ${count(timeoutMs)} ms.`,
    fix: 'Try again later, or ask for less. The server may have acted on the request.',
    example: { url: 'https://example.com/', timeoutMs: 30_000 },
  }),
  WEB_ABORTED: entry({
    message: ({ url }) => `Fetching ${quote(url)} was aborted.`,
    fix: 'Check whether the server acted on the request before repeating it.',
    example: { url: 'https://example.com/' },
  }),
  WEB_FAILED: entry({
    message: ({ url, detail }) => `Fetching ${quote(url)} failed: ${detail}`,
    fix: 'Check the address and that the server is up.',
    example: { url: 'http://localhost:8080/', detail: 'connect ECONNREFUSED 127.0.0.1:8080' },
  }),
}

const packageServiceEntries = {
  SERVICE_INVALID_ARGUMENT: entry({
    message: ({ method, problems }) => `${method} was refused: ${problems.join('; ')}.`,
    fix: "Query the service for the method's signature.",
    example: { method: 'fs.writeText', problems: ['text: expected string, received number'] },
  }),
  SERVICE_STOPPED: entry({
    message: ({ method }) =>
      `${method} was cancelled because its package has stopped. Run the package again to start new work.`,
    fix: 'Do last-minute work in a cleanup function, and await it there.',
    example: { method: 'timer.timeout' },
  }),
  SERVICE_NOT_READY: entry({
    message: ({ mode }) =>
      `Nothing was started: the ${mode} sandbox is still being prepared. Await the service's ready() first.`,
    fix: 'Await ready() on the service provider before opening it.',
    example: { mode: 'workspace-write' },
  }),
  SUBPROCESS_NOT_FOUND: entry({
    message: ({ command }) =>
      `No executable ${quote(command)} was found. Give the name of a program on PATH, or the path of an executable file, without arguments.`,
    fix: 'Install the program, or give its full path.',
    example: { command: 'rg' },
  }),
  SUBPROCESS_FAILED: entry({
    message: ({ command, detail }) => `${quote(command)} could not be started: ${detail}`,
    fix: 'Check that cwd is an existing folder.',
    example: { command: 'git', detail: "ENOENT: no such file or directory, access '/project/missing'" },
  }),
}

const alreadyExists = (path: string): string =>
  `${quote(path)} already exists, so it was left alone. To replace it, expect its version instead of createIfAbsent.`

export const serviceEntries = { ...fileEntries, ...shellEntries, ...webEntries, ...packageServiceEntries }
