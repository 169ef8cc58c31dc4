import { entry, fixedEntry } from '../entry.js'
import { quote } from './services.js'

const CONFIG = "in Oda's config and restart Oda"

const retry = (tool: string, wider: string): string =>
  `call ${tool} again with access: "${wider}" and a one-sentence reason; the user is asked first.`

const denied = (mode: string, ...more: (string | undefined)[]): string =>
  [`The ${mode} file sandbox denied an operation.`, ...more].filter(Boolean).join(' ')

export const denialEntries = {
  RESULT_SANDBOX_DENIAL: entry<{ mode: string; wider: string; instead?: string }>({
    message: ({ mode, wider, instead }) =>
      denied(
        mode,
        instead,
        `If the work needs it, check what this run already did, then ${retry('run_code', wider)}`,
        "Tools keep the chat's mode: bash, write_file and edit_file take an access of their own.",
      ),
    fix: 'Ask for wider access for one run, or work within the mode.',
    example: { mode: 'read-only', wider: 'workspace-write' },
  }),
  COMMAND_SANDBOX_DENIAL: entry<{ mode: string; wider?: string | undefined; instead?: string }>({
    message: ({ mode, wider, instead }) =>
      denied(
        mode,
        instead,
        `If the work needs it, ${wider ? retry('bash', wider) : 'ask the user for a wider access mode.'}`,
      ),
    fix: 'Ask for wider access for one command, or work within the mode.',
    example: { mode: 'read-only', wider: 'workspace-write' },
  }),
  CHANGE_NEEDS_ACCESS: entry<{ tool: string; wider: string }>({
    message: ({ tool, wider }) => `If the work needs it, ${retry(tool, wider)}`,
    fix: 'Ask for wider access for one change, or work within the mode.',
    example: { tool: 'write_file', wider: 'workspace-write' },
  }),
  COMMAND_NETWORK_DENIAL: entry<{ mode: string; canList?: boolean }>({
    message: ({ mode, canList }) =>
      `The ${mode} sandbox has no network. Use web_fetch, or ask the user to ${canList ? 'add the host to allowHosts, or ' : ''}set network to "allow" ${CONFIG}.`,
    fix: 'Use web_fetch, list the host in `allowHosts`, or allow the network.',
    example: { mode: 'read-only', canList: true },
  }),
  DENIAL_READ: entry<{ path: string }>({
    message: ({ path }) =>
      `${quote(path)} is out of reach, whether or not it exists: only the workspace, the system's programs and the folders in readable can be read. If the work needs it, ask the user to put it in the workspace or to add it to readable.`,
    fix: 'Work within the workspace, or list the folder in `readable`.',
    example: { path: '/srv/data/report.csv' },
  }),
  DENIAL_MANIFEST: fixedEntry(
    'Node looks for a package.json above the workspace, where nothing can be read. Put one in the workspace; {} is enough.',
    'Give the workspace a `package.json`.',
  ),
  DENIAL_TEMP: fixedEntry(
    "The system's temp folder is read-only: put scratch files in $TMPDIR, which Workspace Write provides.",
    'Use `$TMPDIR`, `mktemp` or `os.tmpdir()` in place of `/tmp`.',
  ),
  DENIAL_GIT_FOLDER: entry<{ folder: string }>({
    message: ({ folder }) =>
      `This repository keeps its data outside the workspace. To let git change it, ask the user to add ${quote(folder)} to writable ${CONFIG}.`,
    fix: "List a linked worktree's git folder in `writable`.",
    example: { folder: '/home/me/project/.git' },
  }),
  DENIAL_SHARED_MEMORY: fixedEntry(
    `Process pools and shared memory need /dev/shm, which bash has in Workspace Write under bubblewrap. Elsewhere use threads, or ask the user to add "/dev/shm" to writable ${CONFIG}.`,
    'Install bubblewrap, or list `/dev/shm` in `writable`.',
  ),
  DENIAL_NOT_LISTED: entry<{ mode: string }>({
    message: ({ mode }) =>
      `The ${mode} sandbox reaches only the hosts in allowHosts, and only through the proxy that $https_proxy names. For a program that cannot use a proxy, such as ssh, ask the user to set network to "allow" ${CONFIG}.`,
    fix: 'Use a program that follows `https_proxy`, such as git with an https address, or allow the network.',
    example: { mode: 'workspace-write' },
  }),
  DENIAL_NO_LOOPBACK: entry<{ mode: string }>({
    message: ({ mode }) =>
      `The ${mode} sandbox has no network, and here it cannot listen or connect on loopback either. Ask the user to set network to "allow" ${CONFIG}, or to use the bubblewrap backend, which gives a chat a loopback of its own.`,
    fix: 'Allow the network, or use bubblewrap.',
    example: { mode: 'workspace-write' },
  }),
  DENIAL_OWN_LOOPBACK: entry<{ port?: number | undefined; canList: boolean }>({
    message: ({ port = 'PORT', canList }) =>
      `A connection was refused on the sandbox's own loopback. A server outlives its command only if bash starts it with background: true. To reach one outside the sandbox, ask the user to ${canList ? `add "127.0.0.1:${port}" to allowHosts` : 'set network to "allow"'} ${CONFIG}.`,
    fix: "Start the server as a job, or list the host's port in `allowHosts`.",
    example: { port: 5432, canList: true },
  }),
  DENIAL_UNIX_SOCKET: entry<{ worksInOwnFolders: boolean }>({
    message: ({ worksInOwnFolders }) =>
      `The sandbox denied a Unix socket. While the network is denied, ${worksInOwnFolders ? 'only those in $TMPDIR and the workspace work' : 'they work only in Workspace Write, and only on a recent Linux'}. If the work needs it, ask the user to set network to "allow" ${CONFIG}.`,
    fix: 'Put the socket in `$TMPDIR`, or allow the network.',
    example: { worksInOwnFolders: true },
  }),
}
