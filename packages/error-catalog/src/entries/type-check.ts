import { entry, fixedEntry } from '../entry.js'

const suggest = (nearest: string | undefined): string => (nearest ? ` Did you mean ${nearest}?` : '')

export const typeCheckEntries = {
  CHECK_NO_TOOL: entry<{ call: string; nearest?: string | undefined }>({
    message: ({ call, nearest }) => `${call} is not a tool.${suggest(nearest)}`,
    fix: 'Use the name that tool_search gives.',
    example: { call: 'tools.read_flie', nearest: 'tools.read_file' },
  }),
  CHECK_DENIED: entry<{ call: string }>({
    message: ({ call }) => `${call} is denied by policy. Do the work another way.`,
    fix: "Leave the call out, or change the tool's policy.",
    example: { call: 'tools.deploy' },
  }),
  CHECK_WITHOUT_TOOLS: entry<{ name: string }>({
    message: ({ name }) => `${name} is not defined. Write tools.${name}.`,
    fix: 'Reach every tool and server through tools.',
    example: { name: 'github' },
  }),
  CHECK_ARGUMENT_WRONG: entry<{ tool: string; path: string; expected: string; given: string }>({
    message: ({ tool, path, expected, given }) =>
      `${tool}${path ? `: ${path} must be` : ' takes'} ${expected}, not ${given}.`,
    fix: 'Pass a value of the type that is named.',
    example: { tool: 'github.list_issues', path: 'state', expected: '"open" | "closed"', given: '"all"' },
  }),
  CHECK_ARGUMENT_MISSING: entry<{ tool: string; path: string; expected: string; slip?: string | undefined }>({
    message: ({ tool, path, expected, slip }) =>
      `${tool} needs ${path}: ${expected}${slip ? `, not ${slip}` : ''}.`,
    fix: 'Add the argument, or correct its name.',
    example: { tool: 'read_file', path: 'path', expected: 'string', slip: 'pth' },
  }),
  CHECK_ARGUMENT_EXTRA: entry<{ tool: string; path: string; known: string; nearest?: string | undefined }>({
    message: ({ tool, path, known, nearest }) =>
      `${tool} has no argument ${path}.${suggest(nearest) || ` It takes ${known}.`}`,
    fix: 'Correct the name, or leave the argument out.',
    example: { tool: 'list_files', path: 'glb', known: '{ glob?: string }', nearest: 'glob' },
  }),
  CHECK_NO_PROPERTY: entry<{ tool: string; holder: string; name?: string | undefined; type: string }>({
    message: ({ tool, holder, name, type }) =>
      `${holder} ${name === undefined ? 'is not a list' : `has no ${name}`}: from ${tool}, it is ${type}.`,
    fix: "Use what the tool's result has; tool_describe shows all of it.",
    example: { tool: 'read_file', holder: 'file', name: 'content', type: 'string' },
  }),
  CHECK_NOT_AWAITED: entry<{ tool: string; isList: boolean }>({
    message: ({ tool, isList }) =>
      isList
        ? `the results of ${tool} are still promises here. Use await Promise.all(…).`
        : `the result of ${tool} is still a promise here. Await the call.`,
    fix: 'Put await before the call.',
    example: { tool: 'read_file', isList: false },
  }),
  CHECK_OTHER_MISTAKES: fixedEntry(
    'Also fix:',
    'Correct each listed place before running the program again.',
  ),
  CHECK_REFUSED: fixedEntry(
    'nothing ran, because the program misuses tools:',
    'Correct each listed place and run the program again.',
  ),
  CHECK_MORE: entry<{ count: number }>({
    message: ({ count }) => `and ${count} more`,
    fix: 'Correct those that are listed; the next check shows the rest.',
    example: { count: 3 },
  }),
  CHECK_GAVE_UP: entry<{ reason: string }>({
    message: ({ reason }) => `The type check gave up: ${reason}.`,
    fix: 'The program may still be right. To have it checked, make it shorter or its types simpler.',
    example: { reason: 'it took more than 5000 ms' },
  }),
  CHECK_STOPPED_EARLY: entry<{ limit: number }>({
    message: ({ limit }) => `The type check stopped after ${limit} findings.`,
    fix: 'Correct these, and check again.',
    example: { limit: 100 },
  }),
  CHECK_SERVERS_ABSENT: entry<{ names: readonly string[] }>({
    message: ({ names }) => `the tools of ${names.join(', ')} are left out, for lack of a connection.`,
    fix: 'oda doctor says why a server does not connect.',
    example: { names: ['github'] },
  }),
  CHECK_NOT_INSTALLED: fixedEntry(
    'checking programs needs the package @oda/type-check, which is not installed. Install it beside @oda/runtime.',
    "Install @oda/type-check, or leave typeCheck at 'off'.",
  ),
}
