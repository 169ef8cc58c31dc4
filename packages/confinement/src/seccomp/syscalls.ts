/** The number of each system call on x64 and, if it exists there, on arm64. */
const numbers = {
  socket: [41, 198],
  socketpair: [53, 199],
  io_uring_setup: [425, 425],
  io_uring_enter: [426, 426],
  io_uring_register: [427, 427],
  ptrace: [101, 117],
  process_vm_readv: [310, 270],
  process_vm_writev: [311, 271],
  pidfd_getfd: [438, 438],
  add_key: [248, 217],
  request_key: [249, 218],
  keyctl: [250, 219],
  bpf: [321, 280],
  perf_event_open: [298, 241],
  syslog: [103, 116],
  unshare: [272, 97],
  setns: [308, 268],
  clone: [56, 220],
  clone3: [435, 435],
  ioctl: [16, 29],
  chmod: [90],
  fchmod: [91, 52],
  fchmodat: [268, 53],
  fchmodat2: [452, 452],
  chown: [92],
  fchown: [93, 55],
  lchown: [94],
  fchownat: [260, 54],
  utime: [132],
  utimes: [235],
  futimesat: [261],
  utimensat: [280, 88],
  setxattr: [188, 5],
  lsetxattr: [189, 6],
  fsetxattr: [190, 7],
  setxattrat: [463, 463],
  removexattr: [197, 14],
  lremovexattr: [198, 15],
  fremovexattr: [199, 16],
  removexattrat: [466, 466],
  file_setattr: [469, 469],
  setsid: [112, 157],
  setpgid: [109, 154],
  kill: [62, 129],
  tkill: [200, 130],
  tgkill: [234, 131],
  rt_sigqueueinfo: [129, 138],
  rt_tgsigqueueinfo: [297, 240],
  pidfd_send_signal: [424, 424],
  fcntl: [72, 25],
  prlimit64: [302, 261],
  setpriority: [141, 140],
  ioprio_set: [251, 30],
  sched_setaffinity: [203, 122],
  sched_setscheduler: [144, 119],
  sched_setparam: [142, 118],
  sched_setattr: [314, 274],
  shmget: [29, 194],
  shmat: [30, 196],
  shmctl: [31, 195],
  semget: [64, 190],
  semop: [65, 193],
  semtimedop: [220, 192],
  semctl: [66, 191],
  msgget: [68, 186],
  msgsnd: [69, 189],
  msgrcv: [70, 188],
  msgctl: [71, 187],
  mq_open: [240, 180],
  mq_unlink: [241, 181],
  truncate: [76, 45],
  open: [2],
  openat: [257, 56],
  openat2: [437, 437],
} satisfies Record<string, [x64: number, arm64?: number]>

export type Syscall = keyof typeof numbers

/** The newest call that the rules take into account (Linux 6.17). */
export const newestSyscall = 469

export interface Architecture {
  /** The kernel's AUDIT_ARCH value. */
  readonly id: number
  numberOf(name: Syscall): number | undefined
}

export function architectureOf(arch: string): Architecture {
  if (arch === 'x64') return { id: 0xc000003e, numberOf: name => numbers[name].at(0) }
  if (arch === 'arm64') return { id: 0xc00000b7, numberOf: name => numbers[name].at(1) }
  throw new Error(`system calls can be filtered on x64 and arm64, not on ${arch}`)
}
