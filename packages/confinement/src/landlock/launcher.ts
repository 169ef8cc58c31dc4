/**
 * Runs as a process of its own: it restricts its main thread, then becomes the command. `execve` ends Node's other
 * threads, which the restrictions did not reach. Any failure before that means that the command never starts.
 */
import { writeSync } from 'node:fs'
import { buildFilter } from '../seccomp/filter.js'
import { addressOf, capset, check, errno, execvpe, fcntl, prctl, prlimit, signal } from './libc.js'
import { loadedAddonPath } from './load-koffi.js'
import { abiWith, type Plan } from './plan.js'
import { landlockRules } from './rules.js'
import { kernelAbi, restrictFiles } from './ruleset.js'

const PR_SET_PDEATHSIG = 1
const PR_SET_SECCOMP = 22
const PR_CAPBSET_DROP = 24
const PR_SET_NO_NEW_PRIVS = 38
const SECCOMP_MODE_FILTER = 2
const CAPABILITY_VERSION_3 = 0x20080522
const RLIMIT_LOCKS = 10
const F_SETFD = 2
const SIGKILL = 9
const SIGPIPE = 13
const SIGXFSZ = 25
const SIG_DFL = 0
const ENOENT = 2

/** A hard limit below the mark refuses it. The command still runs, and the watchdog then goes by its group alone. */
function takeMark(mark: number): void {
  const limits = new BigUint64Array(2)
  check('reading the limit on file locks', prlimit(0, RLIMIT_LOCKS, null, limits))
  limits[0] = BigInt(mark)
  prlimit(0, RLIMIT_LOCKS, limits, null)
}

function dropCapabilities(): void {
  // This stops at the last capability, or at once for a user who has none. no_new_privs keeps them away either way.
  let capability = 0
  while (prctl(PR_CAPBSET_DROP, capability, 0, 0, 0) === 0) capability += 1
  check('dropping capabilities', capset(Uint32Array.of(CAPABILITY_VERSION_3, 0), new Uint32Array(6)))
}

function applyFilter(plan: Plan, abi: number): void {
  const filter = buildFilter({
    network: plan.network,
    unixSockets: plan.socketFolders.length > 0 && abi >= abiWith.unixSockets,
    metadata: plan.metadata,
    more: landlockRules(abi, plan.host),
  })
  // struct sock_fprog: the number of instructions, and where they are.
  const program = BigUint64Array.of(BigInt(filter.length / 8), addressOf(filter))
  check('applying the seccomp filter', prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, addressOf(program), 0, 0))
}

/** Node closes its first descriptors on exec and ignores two signals; the command should inherit neither habit. */
function undoNodeSetup(channel: boolean): void {
  for (const fd of channel ? [0, 1, 2, 3] : [0, 1, 2])
    check(`keeping descriptor ${fd}`, fcntl(fd, F_SETFD, 0))
  signal(SIGPIPE, SIG_DFL)
  signal(SIGXFSZ, SIG_DFL)
}

function launch(plan: Plan, argv: readonly string[]): void {
  const abi = Math.min(kernelAbi(), plan.abi)
  takeMark(plan.mark)
  check('setting no_new_privs', prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0))
  restrictFiles(plan, abi)
  dropCapabilities()
  applyFilter(plan, abi)
  check('following the host', prctl(PR_SET_PDEATHSIG, SIGKILL, 0, 0, 0))
  if (process.ppid !== plan.host.pid) throw new Error('the host is gone')

  process.chdir(plan.cwd)
  undoNodeSetup(plan.channel)
  const env = plan.probing ? { ...plan.env, ODA_PROBE: `${abi} ${loadedAddonPath()}` } : plan.env
  // execvpe searches the caller's PATH, not the one that it passes on.
  process.env.PATH = plan.env.PATH
  const [file = ''] = argv
  const result = execvpe(file, [...argv, null], [...Object.entries(env).map(pair => pair.join('=')), null])
  if (errno() === ENOENT) exitWith(127, `${file}: not found`)
  check(file, result)
}

function exitWith(status: number, message: string): never {
  writeSync(2, `oda: ${message}\n`)
  process.exit(status)
}

try {
  launch(JSON.parse(process.env.ODA_PLAN ?? '') as Plan, process.argv.slice(2))
} catch (error) {
  exitWith(126, error instanceof Error ? error.message : String(error))
}
