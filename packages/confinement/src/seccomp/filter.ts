import {
  allow,
  assemble,
  fail,
  ifAbove,
  ifArgument,
  ifEqual,
  killProcess,
  loadArchitecture,
  loadNumber,
  unlessEqual,
  type Verdict,
} from './bpf.js'
import { architectureOf, newestSyscall, type Syscall } from './syscalls.js'

export interface FilterOptions {
  readonly network: boolean
  /** Without a network: IP sockets, for a process in a network namespace that leads nowhere. */
  readonly loopback?: boolean
  /** Without a network: Unix sockets, for a process that Landlock keeps from those of others. */
  readonly unixSockets?: boolean
  /** Whether a file's mode, owner, times and attributes may change. */
  readonly metadata: boolean
  /** A backend's own rules. The first rule that names a call decides it. */
  readonly more?: readonly Rule[]
}

export type Rule = readonly [calls: readonly Syscall[], verdict: Verdict]

export const notPermitted = fail(1)
export const denied = fail(13)
/** ENOSYS, on which libraries fall back to an older call. */
export const notImplemented = fail(38)
const noSuchIoctl = fail(25)

const CLONE_NEWUSER = 0x10000000
const AF_UNIX = 1
const AF_INET = 2
const AF_INET6 = 10
const AF_NETLINK = 16
const NETLINK_ROUTE = 0
const SOCK_STREAM = 1
const SOCK_SEQPACKET = 5
const TIOCSTI = 0x5412
const TIOCLINUX = 0x541c
const FS_IOC_GETFLAGS = 0x80086601

const typingIntoTerminals = ifArgument(1, [TIOCSTI, TIOCLINUX], notPermitted)

const always: readonly Rule[] = [
  // io_uring opens sockets and sets attributes out of a filter's sight; clone3 keeps its flags out of it.
  [['io_uring_setup', 'io_uring_enter', 'io_uring_register', 'clone3'], notImplemented],
  [['ptrace', 'process_vm_readv', 'process_vm_writev', 'pidfd_getfd'], notPermitted],
  [['add_key', 'request_key', 'keyctl', 'bpf', 'perf_event_open', 'syslog', 'setns'], notPermitted],
  // A new user namespace would hand back the capabilities that were dropped.
  [
    ['clone', 'unshare'],
    [...ifArgument(0, [0], allow, CLONE_NEWUSER), ...notPermitted],
  ],
  [['ioctl'], [...typingIntoTerminals, ...allow]],
]

function noNetwork({ loopback, unixSockets }: FilterOptions): Rule[] {
  const families = [...(loopback ? [AF_INET, AF_INET6] : []), ...(unixSockets ? [AF_UNIX] : [])]
  // Routing sockets only list interfaces, and `os.networkInterfaces()` throws without them.
  const routing = ifArgument(0, [AF_NETLINK], [...ifArgument(2, [NETLINK_ROUTE], allow), ...denied])
  // A connected pair is how Node pipes to a child. One end of a datagram pair could still send to any path.
  const pairs = unixSockets ? allow : [...ifArgument(1, [SOCK_STREAM, SOCK_SEQPACKET], allow, 0xf), ...denied]
  return [
    [['socket'], [...ifArgument(0, families, allow), ...routing, ...denied]],
    [['socketpair'], [...ifArgument(0, [AF_UNIX], pairs), ...denied]],
  ]
}

const noMetadata: readonly Rule[] = [
  [['chmod', 'fchmod', 'fchmodat', 'fchmodat2', 'chown', 'fchown', 'lchown', 'fchownat'], notPermitted],
  [['utime', 'utimes', 'futimesat', 'utimensat', 'file_setattr'], notPermitted],
  [['setxattr', 'lsetxattr', 'fsetxattr', 'setxattrat'], notPermitted],
  [['removexattr', 'lremovexattr', 'fremovexattr', 'removexattrat'], notPermitted],
  // Each file system has ioctls of its own that change a file opened for reading. Terminals' and sockets' pass.
  [
    ['ioctl'],
    [
      ...typingIntoTerminals,
      ...ifArgument(1, [FS_IOC_GETFLAGS], allow),
      ...ifArgument(1, [0x5400, 0x8900], allow, 0xff00),
      ...noSuchIoctl,
    ],
  ],
]

/** The seccomp program of both Linux backends. */
export function buildFilter(options: FilterOptions): Buffer {
  const { network, metadata, more = [] } = options
  const architecture = architectureOf(process.arch)
  const rules = [...more, ...(metadata ? [] : noMetadata), ...(network ? [] : noNetwork(options)), ...always]
  const checks = rules.flatMap(([calls, verdict]) =>
    calls.flatMap(call => {
      const number = architecture.numberOf(call)
      return number === undefined ? [] : ifEqual(number, verdict)
    }),
  )
  return assemble([
    // 32-bit calls have other numbers, and would pass every rule.
    loadArchitecture,
    ...unlessEqual(architecture.id, killProcess),
    loadNumber,
    // Calls newer than these rules, and those of x32.
    ...ifAbove(newestSyscall, notImplemented),
    ...checks,
    ...allow,
  ])
}
