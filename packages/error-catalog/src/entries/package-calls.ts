import { entry, fixedEntry } from '../entry.js'

export const packageCallEntries = {
  PACKAGE_CALL_CYCLE: entry<{ chain: readonly string[] }>({
    message: ({ chain }) =>
      `the call is refused, because it closes a cycle: ${chain.join(' → ')}. Put the work that these share in a function, and call that.`,
    fix: 'Do not call a tool from within its own call. Share a function or a service instead.',
    example: { chain: ['plan', 'review', 'plan'] },
  }),
  PACKAGE_CALL_DEADLOCK: entry<{ chain: readonly string[] }>({
    message: ({ chain }) =>
      `the call is refused, because it closes a cycle of calls that wait for each other: ${chain.join(' → ')}. A package's tool runs one call at a time: make these calls one after another, or give the tools isConcurrencySafe.`,
    fix: 'Make the outer calls one after another, or give the tools isConcurrencySafe if their calls may overlap.',
    example: { chain: ['plan', 'review', 'plan'] },
  }),
  PACKAGE_CALLS_TOO_MANY: entry({
    message: ({ pluginId, limit }) =>
      `"${pluginId}" already has ${limit} tool calls in flight, which is the limit. Await some before making more.`,
    fix: 'Await some calls before making more.',
    example: { pluginId: 'stats-1', limit: 2000 },
  }),
  PACKAGE_CANNOT_RUN_CODE: fixedEntry(
    'a package cannot call run_code. Put that code in the host half, and write its calls as ctx.tools.call(name, args).',
    'Write the program as a function of the host half.',
  ),
  PACKAGE_CALLS_UNSUPPORTED: fixedEntry(
    "ctx.tools.call is not available here: this app's plugin registry does not let packages call tools. Use a service instead, or have a program make the call.",
    'Give the scopes of a replaced plugin registry `callTool`, and the owner of a standard one too.',
  ),
  TOOL_OF_FAILED_PACKAGE: entry({
    message: ({ name, pluginId, cause }) =>
      `"${name}" was a tool of "${pluginId}", which has failed and can be started again with package_run. The cause: ${cause}`,
    fix: 'Mend the package if the fault is its own, and start it again.',
    example: { name: 'tally', pluginId: 'tally-1', cause: 'it was killed by SIGKILL' },
  }),
  HALF_TOOL_THREW_AT: entry({
    message: ({ name, place }) => `the ${name} was thrown at ${place}.`,
    fix: 'Mend that line of the host half, and update the package.',
    example: { name: 'TypeError', place: 'tally-1/host.js:5:20' },
  }),
  PACKAGE_INNER_CALL_FAILED: entry({
    message: ({ toolName }) => `the error is that of its own call to ${toolName}.`,
    fix: "Correct the package's call, or catch its error there.",
    example: { toolName: 'read_file' },
  }),
}
