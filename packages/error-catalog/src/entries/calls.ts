import { entry, fixedEntry } from '../entry.js'

const suggest = (nearest: string | undefined): string => (nearest ? ` Did you mean "${nearest}"?` : '')

export const callEntries = {
  TOOL_UNKNOWN: entry<{ name: string; nearest?: string | undefined }>({
    message: ({ name, nearest }) =>
      `there is no tool named "${name}".${suggest(nearest) || ' Use tool_search to find one.'}`,
    fix: 'Use the exact name of a tool; tool_search finds them.',
    example: { name: 'read_flie', nearest: 'read_file' },
  }),
  TOOL_NAME_REFUSED: entry<{ name: string; rule: string }>({
    message: ({ name, rule }) => `the tool name "${name}" is refused: ${rule}. Give the tool another name.`,
    fix: 'Name the tool with letters, digits, _, - and ., and avoid reserved words.',
    example: { name: 'lambda', rule: 'it is reserved by JavaScript, Python or the environment of a program' },
  }),
  TOOL_NAME_TAKEN: entry<{ name: string }>({
    message: ({ name }) => `the tool name "${name}" is already taken. Give the tool another name.`,
    fix: 'Rename the tool, add it under a namespace, or remove the earlier one.',
    example: { name: 'read_file' },
  }),
  TOOL_MALFORMED: entry<{ name: string; problem: string }>({
    message: ({ name, problem }) => `the tool "${name}" cannot be added: ${problem}`,
    fix: 'A tool is { name, description, execute }, with an optional inputSchema, outputSchema and policy.',
    example: { name: 'lookup', problem: 'execute must be a function' },
  }),
  TOOL_ONLY_IN_PROGRAMS: entry<{ name: string; call: string }>({
    message: ({ name, call }) =>
      `"${name}" is not called directly in this chat. Call it from a program: run_code({ code: ${JSON.stringify(`return await ${call}({ … })`)}, description: "…" })`,
    fix: 'In code-call mode, reach every tool from inside a run_code program.',
    example: { name: 'read_file', call: 'tools.read_file' },
  }),
  PROGRAMS_NOT_OFFERED: fixedEntry(
    'run_code is not offered in this chat. Call the tools directly.',
    "Call the tools directly, or make the chat with toolMode 'both' or 'code'.",
  ),
  PROGRAM_CANNOT_RUN_CODE: fixedEntry(
    'a program cannot call run_code. Put that code in this program instead.',
    'Write the inner program as a function of the outer one.',
  ),
  CALL_ARGUMENTS_NOT_JSON: entry<{ detail: string }>({
    message: ({ detail }) => `invalid arguments: ${detail}`,
    fix: 'Pass plain data: text, numbers, true, false, null, lists and objects.',
    example: { detail: 'when is a Date' },
  }),
  CALL_ARGUMENTS_INVALID: entry<{ violations: string }>({
    message: ({ violations }) => `invalid arguments: ${violations}`,
    fix: 'Correct each listed argument; tool_describe shows what the tool takes.',
    example: { violations: 'path is required' },
  }),
  CALL_TAKES_AN_OBJECT: entry<{ names: string[] }>({
    message: ({ names }) => `It takes one object: { ${names.join(', ')} }`,
    fix: 'Give each argument by its name.',
    example: { names: ['path', 'offset?'] },
  }),
  CALL_ARGUMENT_MISSPELT: entry<{ name: string; meant: string }>({
    message: ({ name, meant }) =>
      `It declares no argument ${JSON.stringify(name)}, and may have ignored it. Did you mean ${JSON.stringify(meant)}?`,
    fix: 'Check what the call did without that argument before you repeat it.',
    example: { name: 'per_page', meant: 'perPage' },
  }),
  CALL_RESULT_NOT_JSON: entry<{ name: string; detail: string }>({
    message: ({ name, detail }) => `the result of ${name} must be lossless JSON: ${detail}`,
    fix: 'Have the tool return plain data.',
    example: { name: 'lookup', detail: 'rows[0].created is a Date' },
  }),
  CALL_RESULT_INVALID: entry<{ name: string; violations: string }>({
    message: ({ name, violations }) =>
      `the result of ${name} does not match its output schema: ${violations}`,
    fix: 'Correct the tool or its output schema. The call itself did run.',
    example: { name: 'lookup', violations: 'count must be a number' },
  }),
  CALL_DENIED: entry<{ name: string }>({
    message: ({ name }) => `${name} is denied by policy, and was not called. Do the work another way.`,
    fix: "Change the tool's policy to ask or allow.",
    example: { name: 'deploy' },
  }),
  CALL_ABORTED: entry<{ name: string }>({
    message: ({ name }) =>
      `the call to ${name} was aborted. It may have had effects; check before repeating it.`,
    fix: 'Check what the call already did before making it again.',
    example: { name: 'bash' },
  }),
  QUESTION_DECLINED: entry<{ subject: string }>({
    message: ({ subject }) =>
      `the user declined ${subject}, so it did not go ahead. Do not ask again unless they want you to.`,
    fix: 'Do the work another way, or ask the user what they prefer.',
    example: { subject: 'the call to web_fetch' },
  }),
  QUESTION_UNANSWERABLE: entry<{ subject: string; how: string }>({
    message: ({ subject, how }) =>
      `${subject} needs approval, and there is nobody to ask. To allow it, ${how}.`,
    fix: 'Give Oda a way to ask, or allow it ahead of time.',
    example: { subject: 'the call to web_fetch', how: 'pass an approve function to createOda' },
  }),
  QUESTION_NEEDS_CONTENT: entry<{ subject: string }>({
    message: ({ subject }) =>
      `${subject} is a form to fill in, and got only a yes, which does not answer it.`,
    fix: "In approve, call the question's fill with the content, or return false to decline.",
    example: { subject: 'a question from shop.refund' },
  }),
  ANSWER_NOT_STORED: entry<{ toolName: string; problem: string }>({
    message: ({ toolName, problem }) =>
      `${toolName} is allowed for this chat only, because "always" could not be stored: ${problem}`,
    fix: 'Mend the config, and answer "always" again in a later chat.',
    example: { toolName: 'web_fetch', problem: 'the config is read-only' },
  }),
  QUESTION_WITHDRAWN: entry<{ subject: string }>({
    message: ({ subject }) =>
      `the question about ${subject} was withdrawn, because its call ended before the answer.`,
    fix: 'Make the call again, with a longer time budget if it ran out.',
    example: { subject: 'the call to web_fetch' },
  }),
  WIDER_ACCESS_NEEDS_REASON: entry<{ access: string }>({
    message: ({ access }) =>
      `access "${access}" needs a reason: one sentence that tells the user why. Nothing ran.`,
    fix: 'Call the tool again with a reason.',
    example: { access: 'workspace-write' },
  }),
  RUN_NOT_KEPT: entry<{ runId: string }>({
    message: ({ runId }) => `this chat has no run "${runId}". Only its recent runs are kept.`,
    fix: 'Use the runId of a recent run of this chat.',
    example: { runId: 'run-7' },
  }),
  QUERIED_SERVICE_UNKNOWN: entry<{ name: string; nearest?: string | undefined }>({
    message: ({ name, nearest }) =>
      `there is no service named "${name}".${suggest(nearest) || ' package_service_list gives the exact names.'}`,
    fix: 'Use a name from package_service_list.',
    example: { name: 'timers', nearest: 'timer' },
  }),
  INSPECTED_VERSION_UNKNOWN: entry<{ packageId: string }>({
    message: ({ packageId }) =>
      `there is no package "${packageId}" to inspect. package_inspect with no arguments lists the plugins and their versions.`,
    fix: 'Use a packageId that package_define gave in this chat.',
    example: { packageId: 'pkg-9' },
  }),
  SERVICE_NAME_BUILT_IN: entry<{ name: string }>({
    message: ({ name }) =>
      `the service name "${name}" is already taken by a built-in service. Give yours another name.`,
    fix: 'Provide the service under a name of its own.',
    example: { name: 'fs' },
  }),
  CHAT_CLOSED: fixedEntry('this chat is closed.', 'Make a new chat.'),
  RUNTIME_CLOSED: fixedEntry('this Oda runtime is closed.', 'Make a new one with createOda.'),
  OPTIONS_INVALID: entry<{ caller: string; problems: string }>({
    message: ({ caller, problems }) => `${caller} was given bad options: ${problems}`,
    fix: 'Correct each listed option.',
    example: {
      caller: 'createOda',
      problems: 'mode: expected one of "read-only"|"workspace-write"|"full-access"',
    },
  }),
  WORKSPACE_UNUSABLE: entry<{ path: string; problem: string }>({
    message: ({ path, problem }) => `the workspace ${path} cannot be used: ${problem}.`,
    fix: 'Name a folder that exists.',
    example: { path: '/home/me/projcet', problem: 'it does not exist' },
  }),
  GUARDED_PATH_MISSING: entry<{ given: string; path: string }>({
    message: ({ given, path }) =>
      `"${given}" in hidden or readOnly counts from the current folder, and there is no ${path}. If you meant another file, give its absolute path.`,
    fix: 'Give an absolute path.',
    example: { given: '.env', path: '/srv/app/.env' },
  }),
  RESULT_EMPTY: fixedEntry('(run_code completed with no output)', 'Print or return what you need to see.'),
  RESULT_NOTICE: entry<{ name: string; text: string; count: number }>({
    message: ({ name, text, count }) => `Notice from ${name}${count > 1 ? ` (${count} times)` : ''}: ${text}`,
    fix: 'The call did not fail for this. Do what the notice says if it matters to the work.',
    example: { name: 'lookup', text: 'Only the first 100 rows were read.', count: 3 },
  }),
  RESULT_MORE_NOTICES: entry<{ count: number; names: string }>({
    message: ({ count, names }) =>
      `${count} more ${count === 1 ? 'notice' : 'notices'} from ${names} ${count === 1 ? 'is' : 'are'} not shown.`,
    fix: 'Make fewer calls in one run to read them all.',
    example: { count: 12, names: 'read_file' },
  }),
  RESULT_TOO_MANY_IMAGES: entry<{ limit: number }>({
    message: ({ limit }) =>
      `An image after the first ${limit} was left in the text as base64. Return fewer at a time.`,
    fix: 'Return fewer images from one run.',
    example: { limit: 20 },
  }),
  RESULT_ERROR_DETAILS: entry<{ details: string }>({
    message: ({ details }) => `Details: ${details}`,
    fix: 'A program that catches the error has them whole, in its data.',
    example: { details: '{"field":"title"}' },
  }),
  RESULT_PARTLY_ENFORCED: fixedEntry(
    'File sandbox enforcement is partial on this host.',
    'On Linux, install bubblewrap. oda doctor lists what the present backend cannot hold.',
  ),
}
