import { type Dirent, readdirSync } from 'node:fs'
import { dirname } from 'node:path'
import { ancestorsOf } from '../paths.js'
import { addressOf, check, close, open, syscall } from './libc.js'
import { abiWith, type Plan } from './plan.js'

const CREATE_RULESET = 444
const ADD_RULE = 445
const RESTRICT_SELF = 446
const GET_VERSION = 1
const PATH_BENEATH = 1
const SCOPE_ABSTRACT_SOCKETS = 1
const SCOPE_SIGNAL = 2
const O_PATH = 0o10000000
const O_NOFOLLOW = process.arch === 'arm64' ? 0o100000 : 0o400000

const WRITE_FILE = 1 << 1
const READ_FILE = 1 << 2
const READ_DIR = 1 << 3
const MAKE_CHAR = 1 << 6
const MAKE_BLOCK = 1 << 11
const REFER = 1 << 13
const TRUNCATE = 1 << 14
const IOCTL_DEV = 1 << 15
const RESOLVE_UNIX = 1 << 16
/** Bits 4 to 12: remove or make an entry of each kind. */
const CHANGE_FOLDER = 0x1ff0

const harmlessDevices = ['/dev/null', '/dev/zero', '/dev/full', '/dev/random', '/dev/urandom', '/dev/tty']

/** What /proc says of the computer as a whole. */
const systemFacts = ['cpuinfo', 'meminfo', 'stat', 'loadavg', 'uptime', 'version', 'filesystems']

export function kernelAbi(): number {
  return check('this kernel has no Landlock', syscall(CREATE_RULESET, 0, 0, GET_VERSION, 0))
}

/** Restricts this thread, and so whatever it goes on to execute. Executing is left alone, and so is listing unless reads are limited. */
export function restrictFiles(plan: Plan, abi: number): void {
  const since = (first: number, bits: number): number => (abi >= first ? bits : 0)
  const forSockets = (bits: number): number =>
    plan.socketFolders.length > 0 ? since(abiWith.unixSockets, bits) : 0
  const handled =
    READ_FILE |
    (plan.readable ? READ_DIR : 0) |
    WRITE_FILE |
    CHANGE_FOLDER |
    since(abiWith.refer, REFER) |
    since(abiWith.truncate, TRUNCATE) |
    since(abiWith.deviceIoctl, IOCTL_DEV) |
    forSockets(RESOLVE_UNIX)
  const scopes = since(abiWith.signalScope, SCOPE_SIGNAL) | forSockets(SCOPE_ABSTRACT_SOCKETS)
  // struct landlock_ruleset_attr: files, network, scopes. An older kernel accepts fields it lacks if they are zero.
  const attributes = BigUint64Array.of(BigInt(handled), 0n, BigInt(scopes))
  const ruleset = check(
    'creating the ruleset',
    syscall(CREATE_RULESET, addressOf(attributes), attributes.byteLength, 0, 0),
  )

  // struct landlock_path_beneath_attr: 64 bits of rights, then a descriptor.
  const rule = new Int32Array(new ArrayBuffer(12))
  const ruleAddress = addressOf(rule)
  const grant = (path: string, rights: number): number => {
    const fd = open(path, O_PATH | O_NOFOLLOW)
    if (fd < 0) return fd
    rule.set([rights & handled, 0, fd])
    const result = syscall(ADD_RULE, ruleset, PATH_BENEATH, ruleAddress, 0)
    // A rule holds for one inode, and /proc makes a new one for an entry that nothing has open.
    if (!plan.readable || !path.startsWith('/proc/')) close(fd)
    return result
  }

  if (plan.readable) {
    for (const root of plan.readable) {
      // The kernel turns this down for a file, which needs no such right.
      grant(root, READ_DIR)
      for (const path of everythingBut(plan.hidden, root)) grant(path, READ_FILE)
    }
    for (const name of systemFacts) grant(`/proc/${name}`, READ_FILE)
    grant(`/proc/${process.pid}`, READ_FILE | READ_DIR)
  } else {
    // /dev is left out for its disks, which root could read, and for the host's terminal.
    for (const path of everythingBut(['/dev', ...plan.hidden])) grant(path, READ_FILE)
    for (const path of everythingBut(plan.hidden, '/dev/shm')) grant(path, READ_FILE)
  }
  for (const path of harmlessDevices) grant(path, READ_FILE | WRITE_FILE | TRUNCATE | IOCTL_DEV)
  for (const path of plan.writable) {
    const sockets = plan.socketFolders.includes(path) ? 0 : RESOLVE_UNIX
    check(`opening ${path}`, grant(path, ~(MAKE_CHAR | MAKE_BLOCK | IOCTL_DEV | sockets)))
  }
  check('applying the ruleset', syscall(RESTRICT_SELF, ruleset, 0, 0, 0))
  close(ruleset)
}

/** Landlock can only grant, so a path is hidden by granting its siblings and those of each folder above it. */
function everythingBut(excluded: readonly string[], root = '/'): string[] {
  const above = new Set(excluded.flatMap(ancestorsOf))
  const visit = (path: string): string[] => {
    if (excluded.includes(path)) return []
    if (!above.has(path)) return [path]
    const prefix = path === '/' ? '' : path
    const listed = entriesOf(path).flatMap(entry => (entry.isSymbolicLink() ? [] : `${prefix}/${entry.name}`))
    // A folder that may be entered but not listed, as /home often is, still leads on to those we know of.
    const known = [...above].filter(folder => folder !== path && dirname(folder) === path)
    return [...new Set([...listed, ...known])].flatMap(visit)
  }
  return visit(root)
}

function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
  } catch {
    return []
  }
}
