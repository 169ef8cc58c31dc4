import { entry, fixedEntry } from '../entry.js'

const RUN_AGAIN = 'All of its packages have failed, and each can be started again with package_run.'

export const halfProcessEntries = {
  HALVES_OUT_OF_MEMORY: entry<{ halvesMiB: number; pluginId?: string | undefined }>({
    message: ({ halvesMiB, pluginId }) =>
      `the process that runs this chat's host halves ran out of memory (limits.halvesMiB is ${halvesMiB})${pluginId ? `, and "${pluginId}" had taken most of it` : ''}. ${RUN_AGAIN}`,
    fix: 'Keep less in memory, such as by working through a file in parts, or raise limits.halvesMiB.',
    example: { halvesMiB: 512, pluginId: 'stats-1' },
  }),
  HALVES_PROCESS_ENDED: entry({
    message: ({ how }) => `the process that runs this chat's host halves ended: ${how}. ${RUN_AGAIN}`,
    fix: 'Start the packages again.',
    example: { how: 'it was killed by SIGKILL' },
  }),
  HALVES_VALUE_TOO_LARGE: entry({
    message: ({ mib }) =>
      `a value is too large to pass between a host half and its host: the limit is ${mib} MiB of JSON, and less for a value of very many small parts. Pass a part of it, or write it to a file and pass the path.`,
    fix: 'Pass less, or write the data to a file and pass its path.',
    example: { mib: 32 },
  }),
  HALVES_HOLD_TOO_MUCH: entry({
    message: ({ limit, what }) =>
      `this chat's packages may have at most ${limit} ${what} at one time. End those that are no longer needed.`,
    fix: 'Call the disposers of what is no longer needed, and do not register or start things in an endless loop.',
    example: { limit: '256', what: 'processes' },
  }),
  HALVES_TOOL_TOO_LARGE: entry({
    message: ({ name, kib }) =>
      `the description and schemas of tool "${name}" are too large: the limit is ${kib} KiB together. Shorten them, or use type 'json' and check the value in execute.`,
    fix: "Shorten the tool's description and schemas.",
    example: { name: 'lookup', kib: 256 },
  }),
  HALVES_TOOL_REMOVED: fixedEntry(
    'the package removed this tool just before the call reached it',
    "Look at the package's tools with package_inspect.",
  ),
  HALVES_SERVICE_GONE: entry({
    message: ({ name }) =>
      `the app has withdrawn service "${name}". Declare it in inject, so that the package parks while it is away.`,
    fix: 'Declare the service in inject, or look it up again with ctx.get.',
    example: { name: 'db' },
  }),
  HALVES_SERVICE_NOT_PLAIN: entry({
    message: ({ subject, problem }) =>
      `${subject} cannot cross between the app and the process of a host half: ${problem}. There, an app's service has only asynchronous methods on plain data. For live objects and callbacks, the app must use halves: 'host'.`,
    fix: "Pass and return plain data, or create the runtime with halves: 'host'.",
    example: { subject: 'argument 1 of db.watch', problem: 'found a function' },
  }),
}
