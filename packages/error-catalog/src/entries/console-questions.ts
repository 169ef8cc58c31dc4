import { entry, fixedEntry } from '../entry.js'

export const questionsViewEntries = {
  CONSOLE_UNREACHABLE: fixedEntry(
    'Oda cannot be reached.',
    'Wait until the page says Live. If Oda has ended, open the address that the next one prints.',
  ),
  CONSOLE_ANSWER_LOST: fixedEntry(
    'The connection was lost before Oda answered, so it may or may not have done this.',
    'Look at the state of things before you try again.',
  ),
  PACKAGE_REMOVED_WHILE_ASKING: entry<{ pluginId: string }>({
    message: ({ pluginId }) =>
      `${pluginId} was removed while the user was being asked, so the question was withdrawn and nothing was started — define it again only if the user still wants it`,
    fix: 'Ask the user before you define the package again.',
    example: { pluginId: 'todo-1' },
  }),
  PACKAGE_CHANGED_WHILE_ASKING: entry<{
    pluginId: string
    packageId: string
    state: string
    current?: string | undefined
  }>({
    message: ({ pluginId, packageId, state, current }) =>
      `another start of ${pluginId} came while the user was being asked about ${packageId}, so the question was withdrawn. ${pluginId} is now ${state}${current === undefined ? '' : `, and its current version is ${current}`} — read package_inspect before you start it again`,
    fix: 'See in `package_inspect` what was started and whether it failed, then start the version again if it is still wanted.',
    example: { pluginId: 'todo-1', packageId: 'pkg-3', state: 'running', current: 'pkg-2' },
  }),
  PACKAGE_STARTED_WHILE_ASKING: entry<{ pluginId: string; packageId: string }>({
    message: ({ pluginId, packageId }) =>
      `${packageId} of ${pluginId} was started from elsewhere while the user was being asked, so the question was withdrawn and it was not started again.`,
    fix: 'Nothing is needed: the result describes that start.',
    example: { pluginId: 'todo-1', packageId: 'pkg-1' },
  }),
}
