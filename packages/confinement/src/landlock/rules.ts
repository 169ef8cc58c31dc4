import { allow, fail, ifArgument, type Verdict } from '../seccomp/bpf.js'
import { denied, notImplemented, notPermitted, type Rule } from '../seccomp/filter.js'
import { abiWith, type Plan } from './plan.js'

const pretend = fail(0)
const onlyItself = [...ifArgument(0, [0], allow), ...notPermitted]
/** For a call that takes a kind of target and then its id, where the id 0 may also mean the caller's group or user. */
const onlyItselfAs = (kind: number): Verdict => [
  ...ifArgument(1, [0], [...ifArgument(0, [kind], allow), ...notPermitted]),
  ...notPermitted,
]

const PRIO_PROCESS = 0
const IOPRIO_WHO_PROCESS = 1
const F_SETOWN = 8
const F_SETOWN_EX = 15
const O_ACCMODE = 0o3
const O_TRUNC = 0o1000

/** The seccomp rules that stand in for namespaces, and for what an older Landlock lacks. */
export function landlockRules(abi: number, host: Plan['host']): Rule[] {
  const scoped = abi >= abiWith.signalScope
  const hostTargets = scoped ? [] : [host.pid, -host.group, -1]
  const rules: Rule[] = [
    // Nothing leaves the process group, so killing it ends everything. A detached child still starts.
    [['setsid', 'setpgid'], pretend],
    // A caller such as timeout(1) means the group that it believes it made, not the whole run.
    [['kill'], [...ifArgument(0, [0], pretend), ...ifArgument(0, hostTargets, notPermitted), ...allow]],
    [['prlimit64', 'sched_setaffinity', 'sched_setscheduler', 'sched_setparam', 'sched_setattr'], onlyItself],
    [['setpriority'], onlyItselfAs(PRIO_PROCESS)],
    [['ioprio_set'], onlyItselfAs(IOPRIO_WHO_PROCESS)],
    [['shmget', 'shmat', 'shmctl', 'semget', 'semop', 'semtimedop', 'semctl'], notPermitted],
    [['msgget', 'msgsnd', 'msgrcv', 'msgctl', 'mq_open', 'mq_unlink'], notPermitted],
  ]
  if (!scoped) {
    rules.push(
      [
        ['tkill', 'tgkill', 'rt_sigqueueinfo', 'rt_tgsigqueueinfo'],
        [...ifArgument(0, [host.pid], notPermitted), ...allow],
      ],
      [['pidfd_send_signal'], notImplemented],
      [['fcntl'], [...ifArgument(1, [F_SETOWN, F_SETOWN_EX], notPermitted), ...allow]],
    )
  }
  if (abi < abiWith.truncate) {
    // O_TRUNC empties a file even when it is not opened for writing.
    const withoutWriting = [O_TRUNC, O_TRUNC | O_ACCMODE]
    rules.push(
      [['truncate'], denied],
      [['open'], [...ifArgument(1, withoutWriting, denied, O_TRUNC | O_ACCMODE), ...allow]],
      [['openat'], [...ifArgument(2, withoutWriting, denied, O_TRUNC | O_ACCMODE), ...allow]],
      [['openat2'], notImplemented],
    )
  }
  return rules
}
