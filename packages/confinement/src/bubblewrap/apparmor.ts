import { readProc } from '../process/process-table.js'

/** Ubuntu lets bwrap make a user namespace but denies it every capability there, so one of these first steps fails. */
const FIRST_STEPS =
  /setting up [ug]id map: Permission denied|loopback: Failed RTM_NEWADDR: Operation not permitted/

/** Whether bwrap's `problem` is that of Ubuntu 24.04 and later. */
export function isBlockedByAppArmor(problem: string): boolean {
  const setting = readProc('sys/kernel/apparmor_restrict_unprivileged_userns').trim()
  // A container may not show the setting.
  return setting === '1' || (setting !== '0' && FIRST_STEPS.test(problem))
}
