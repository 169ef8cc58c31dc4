import { entry, fixedEntry } from '../entry.js'

/** Names that someone else chose are quoted, so that they cannot pass for part of the message. */
const quoted = (names: readonly string[]): string => names.map(name => JSON.stringify(name)).join(', ')

const webNotices = {
  WEB_BODY_CUT: entry({
    message: ({ limit }) =>
      `The body is longer than ${limit} bytes, and only its start was fetched. Ask for the rest with a Range header, or for less.`,
    fix: 'Fetch the body in parts.',
    example: { limit: 10_485_760 },
  }),
  WEB_BODY_NOT_UTF8: fixedEntry(
    'The body is not UTF-8 and names no charset that is known, so it was read as Windows-1252. If it has another encoding, its non-ASCII characters are wrong.',
    'Ask the server for UTF-8, or download the bytes with a command and convert them.',
  ),
  WEB_CHARSET_UNKNOWN: entry({
    message: ({ charset }) =>
      `The response names the charset ${quoted([charset])}, which is not known and was ignored. Check the body's non-ASCII characters.`,
    fix: 'Ask the server for UTF-8.',
    example: { charset: 'cp437' },
  }),
  WEB_BODY_DAMAGED: entry({
    message: ({ charset }) =>
      `Some bytes of the body are not valid ${charset}, and were replaced with U+FFFD. Do not save the text as a copy of the original.`,
    fix: 'Download the bytes with a command if they must be exact.',
    example: { charset: 'utf-8' },
  }),
  WEB_BODY_LOOKS_BINARY: entry({
    message: ({ contentType }) =>
      `The body was read as text because its type is ${quoted([contentType])}, but it looks binary or compressed. Do not save the text as a copy of the original.`,
    fix: 'Download the bytes with a command.',
    example: { contentType: 'text/plain' },
  }),
  WEB_COOKIES_JOINED: fixedEntry(
    'The response has several Set-Cookie headers, which were joined with ", ". A cookie has a comma of its own, so do not split them at every comma.',
    'Split only at a comma that is followed by a name and =.',
  ),
  WEB_REDIRECT_CHANGED_METHOD: entry({
    message: ({ status, method, hadBody }) =>
      `A ${status} redirect turned the ${method} into a GET${hadBody ? ' without the body' : ''}, and this is the answer to that GET. If the ${method} was meant for the new address, send it there.`,
    fix: 'Check whether the first address acted on the request before you repeat it.',
    example: { status: 301, method: 'POST', hadBody: true },
  }),
  WEB_REDIRECT_DROPPED_HEADERS: entry({
    message: ({ origin, names }) =>
      `A redirect led to another origin, ${origin}, which was not sent these headers: ${quoted(names)}. If you trust it with them, fetch its address directly.`,
    fix: 'Fetch the final address with the headers.',
    example: { origin: 'https://cdn.example.com', names: ['authorization'] },
  }),
  WEB_REDIRECT_DROPPED_COOKIES: entry({
    message: ({ origin }) =>
      `A redirect from ${origin} set cookies, which were neither sent on nor returned. If the site needs them, use a client that keeps cookies, such as curl.`,
    fix: 'Use a client that keeps cookies, or another way to sign in.',
    example: { origin: 'https://example.com' },
  }),
  WEB_LOGIN_DROPPED: entry<{ why: 'header' | 'redirect' }>({
    message: ({ why }) =>
      `The user name and password in ${why === 'header' ? 'the address were not sent, because an Authorization header was given' : "a redirect's address were not sent"}.`,
    fix: 'Give the login in one place, and to the address that needs it.',
    example: { why: 'header' },
  }),
  WEB_HEADER_REPEATED: entry({
    message: ({ name }) =>
      `The header ${quoted([name])} was given twice in different case, and only the last value was sent. Give it once, with all its values.`,
    fix: 'Give each header once.',
    example: { name: 'accept' },
  }),
  WEB_HEADER_REPLACED: entry({
    message: ({ name }) =>
      `The header ${quoted([name])} was not sent as given, because the HTTP client sets it. Leave it out.`,
    fix: 'Leave the header out.',
    example: { name: 'content-length' },
  }),
  WEB_TYPE_ASSUMED: fixedEntry(
    'The request has a body and no Content-Type, so it was sent as text/plain. Set that header if the body is JSON or a form.',
    'Set the Content-Type header.',
  ),
}

const serviceWarnings = {
  COMMAND_VARIABLES_ODD: entry({
    message: ({ names }) =>
      `The variables ${quoted(names)} may not reach the command: /bin/sh starts it, and can drop a name that is not letters, digits and _. Set such a variable with the env command instead.`,
    fix: 'Start the program as `env NAME=value program`.',
    example: { names: ['MY-VAR'] },
  }),
  SERVICE_OPTIONS_IGNORED: entry({
    message: ({ method, names, known }) =>
      `${method} ignored ${quoted(names)}. It takes only ${known.join(', ')}.`,
    fix: "Query the service for the method's signature.",
    example: { method: 'bash.run', names: ['cwd'], known: ['command', 'workdir'] },
  }),
  SERVICE_ARGUMENTS_IGNORED: entry({
    message: ({ method }) =>
      `${method} ignored the arguments after the delay, and does not pass them to the callback. Use a closure.`,
    fix: 'Wrap the call in a function that has its arguments.',
    example: { method: 'timer.timeout' },
  }),
  SERVICE_TIMEOUT_IGNORED: fixedEntry(
    'bash.start ignored timeoutMs: a background command has no time limit. Call kill(), or use bash.run.',
    'End the command with kill() or a signal.',
  ),
  SERVICE_TOO_MANY_LEFT_RUNNING: entry({
    message: ({ limit }) =>
      `What a command left running was ended, because ${limit} earlier commands of this package still have processes running. Let some exit, or start several from one command.`,
    fix: 'Let some exit, or start several from one command.',
    example: { limit: 32 },
  }),
  SERVICE_MODE_NOT_WIDENED: entry({
    message: ({ method, asked, mode }) =>
      `${method} was asked for ${asked}, and uses the chat's ${mode}: a policy can only narrow.`,
    fix: 'Ask the user for a wider access mode if the package needs one.',
    example: { method: 'bash.run', asked: 'danger-full-access', mode: 'workspace-write' },
  }),
  SERVICE_ROOT_IGNORED: entry({
    message: ({ method }) =>
      `${method} ignored the policy's workspaceRoot: a command is held to the policy's mode, in the chat's whole workspace.`,
    fix: "Use the read-only mode, or the fs service, which holds a policy's workspaceRoot.",
    example: { method: 'bash.run' },
  }),
}

const discoveryNotices = {
  TOOLS_ABSENT: entry({
    message: ({ namespaces }) =>
      `No tools of ${quoted(namespaces)} are here: such a server is still connecting, has failed, or offers none. Try again shortly, or call any name under it, which waits for the server and says why if it has failed.`,
    fix: 'Search again, or tell the user which server is missing.',
    example: { namespaces: ['github'] },
  }),
  SEARCH_MATCHES_CUT: entry({
    message: ({ shown, total }) => `These are the best ${shown} of ${total} matches. Raise limit for more.`,
    fix: 'Raise limit, or use more exact words.',
    example: { shown: 10, total: 34 },
  }),
  SEARCH_QUERY_CUT: entry({
    message: ({ words }) => `Only the first ${words} words of the query were searched for. Use fewer words.`,
    fix: 'Search for one thing at a time.',
    example: { words: 16 },
  }),
  RESULT_DECLARATIONS: fixedEntry(
    'Declarations of the best matches:',
    'Write the program from them. tool_describe has every comment, and the other tools.',
  ),
  SEARCH_DECLARATION_CUT: entry({
    message: ({ name }) =>
      `The declaration of ${quoted([name])} is too long to give in full. tool_describe has it.`,
    fix: 'Read the tool with tool_describe if its signature is not enough.',
    example: { name: 'crm.find' },
  }),
  DECLARATION_INCOMPLETE: entry({
    message: ({ name, parts }) =>
      `Part of the schema of ${quoted([name])} is not declared in full or not checked, so the tool may be stricter than it looks: ${parts.join('; ')}.`,
    fix: "Follow the tool's description, and act on the tool's own error.",
    example: { name: 'crm.find', parts: ['the reference "#/$defs/lost"'] },
  }),
}

const runOutputNotices = {
  OUTPUT_NOT_READY: entry({
    message: ({ runId }) => `${runId} is still working, and has no output until it ends. Read it again then.`,
    fix: 'Read the output after the run has ended.',
    example: { runId: 'run-2' },
  }),
  OUTPUT_PAST_END: entry({
    message: ({ argument, count, unit }) => `${argument} is past the end: there are ${count} ${unit}.`,
    fix: 'Give a smaller offset.',
    example: { argument: 'offset', count: 120, unit: 'characters' },
  }),
  OUTPUT_GOES_ON: entry({
    message: ({ argument, next, left, unit }) =>
      `${left} more ${unit} follow. Read on from ${argument} ${next}.`,
    fix: 'Call run_output again with that offset.',
    example: { argument: 'offset', next: 40_000, left: 1200, unit: 'characters' },
  }),
  OUTPUT_CALLS_NOT_KEPT: entry({
    message: ({ kept, total }) => `Only ${kept} of the run's ${total} calls have a record.`,
    fix: 'Have the program print or return what you need of its calls.',
    example: { kept: 10_000, total: 25_000 },
  }),
}

const packageNotices = {
  PACKAGE_LEFT_PARKED: entry({
    message: ({ pluginId, waitingFor }) =>
      `${pluginId} is parked, and its tools are away until a package or the app provides ${quoted(waitingFor)}.`,
    fix: 'Start the package that provides the service, or correct the name in inject.',
    example: { pluginId: 'notes-1', waitingFor: ['store'] },
  }),
  PACKAGE_ERRORED_MEANWHILE: entry({
    message: ({ pluginId, count, first }) =>
      `${pluginId} had ${count === 1 ? 'an error' : `${count} errors`} meanwhile, so some of its work or cleanup may be undone: ${first}`,
    fix: 'Read the errors with package_inspect, and check what was left undone.',
    example: { pluginId: 'notes-1', count: 1, first: 'the file is locked' },
  }),
  PACKAGE_ERRORS_NOT_SHOWN: entry({
    message: ({ pluginId, count }) =>
      `Only the last of the ${count} kept errors of ${pluginId} is here. Give its pluginId to get them all.`,
    fix: 'Call package_inspect with the pluginId.',
    example: { pluginId: 'notes-1', count: 3 },
  }),
}

/** What the built-in tools say beside a result, and what the services write to a package's log. */
export const toolEntries = {
  ...webNotices,
  ...serviceWarnings,
  ...discoveryNotices,
  ...runOutputNotices,
  ...packageNotices,
}
