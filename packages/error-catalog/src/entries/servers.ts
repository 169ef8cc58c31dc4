import { entry, fixedEntry } from '../entry.js'

export const serverEntries = {
  SERVER_UNAVAILABLE: entry<{ server: string; cause: string }>({
    message: ({ server, cause }) => `the MCP server "${server}" is not available: ${cause}`,
    fix: "Check the server's entry in the config; oda doctor tries every server. The next call connects again.",
    example: { server: 'github', cause: 'the command "npx" was not found' },
  }),
  SERVER_MISCONFIGURED: entry<{ server: string; problem: string }>({
    message: ({ server, problem }) =>
      `the MCP server "${server}" is not available until the user corrects its config and restarts Oda: ${problem}`,
    fix: "Correct the server's entry in the config, or set the variable that it names, and restart Oda.",
    example: { server: 'github', problem: 'the variable GITHUB_TOKEN is not set' },
  }),
  SERVER_LOST: entry<{ server: string; tool: string; cause: string }>({
    message: ({ server, tool, cause }) =>
      `the MCP server "${server}" was lost during the call to "${tool}". The call may have taken effect and was not repeated; the next call reconnects. Cause: ${cause}`,
    fix: 'Check whether the call took effect before making it again.',
    example: { server: 'github', tool: 'create_issue', cause: 'it exited with code 1' },
  }),
  SERVER_CALL_FAILED: entry<{ server: string; tool: string; cause: string }>({
    message: ({ server, tool, cause }) => `the MCP server "${server}" failed the call to "${tool}": ${cause}`,
    fix: "Act on the server's reason; tool_describe shows the tool's arguments.",
    example: { server: 'github', tool: 'create_issue', cause: 'it answered HTTP 429 Too Many Requests' },
  }),
  SERVER_ANSWER_UNREADABLE: entry<{ server: string; tool: string; cause: string }>({
    message: ({ server, tool, cause }) =>
      `the answer of the MCP server "${server}" to "${tool}" could not be read. The call may have taken effect and was not repeated. Cause: ${cause}`,
    fix: 'Check whether the call took effect before making it again. If the answer was too long, ask for less.',
    example: { server: 'github', tool: 'get_file', cause: 'it sent a message of more than 128 MiB' },
  }),
  SERVER_TOOLS_OUTDATED: entry<{ server: string; cause: string }>({
    message: ({ server, cause }) =>
      `the MCP server "${server}" had no such tool, but its tools have changed since and could not be listed again: ${cause}`,
    fix: 'Make the call again, which lists the tools again.',
    example: { server: 'github', cause: 'the index is being rebuilt' },
  }),
  SERVER_ANSWER_MISSING: entry<{ problem: string }>({
    message: ({ problem }) =>
      `The call was given up, but the server may have answered it, so check whether it took effect. While it waited, ${problem}`,
    fix: "Check whether the call took effect. A server's own messages belong on stderr.",
    example: { problem: 'it sent text that is no JSON-RPC message: done' },
  }),
  SERVER_PARTS_LEFT_OUT: entry<{ of: 'value' | 'result' | 'error'; parts: string }>({
    message: ({ of, parts }) =>
      `The ${of} leaves out ${parts}. In a program, the tool's .raw(args) gives the whole result.`,
    fix: 'Call tools.<server>.<tool>.raw(args) where those parts matter. That calls the tool again.',
    example: { of: 'value', parts: 'an image block (image/png)' },
  }),
  SERVER_TOOL_FILTERED: entry<{ server: string; tool: string }>({
    message: ({ server, tool }) =>
      `the user's config does not allow a tool "${tool}" of the MCP server "${server}", so it was not called. tool_search finds those that it allows.`,
    fix: "Do the work another way, or change the server's includeTools and excludeTools.",
    example: { server: 'tracker', tool: 'delete_all' },
  }),
  SERVER_NUMBERS_QUOTED: entry<{ paths: string }>({
    message: ({ paths }) =>
      `Numbers that JavaScript cannot hold exactly are given as strings, with all their digits, as at ${paths}. Number() rounds them, which is fine for a sum but not for an id. No tool can be sent one exactly, except as a string.`,
    fix: 'Keep such a number as a string, or use BigInt().',
    example: { paths: 'structuredContent.id' },
  }),
  SERVER_MINUS_ZERO: entry<{ paths: string }>({
    message: ({ paths }) => `The server's -0 is given as 0, as at ${paths}.`,
    fix: 'Nothing, unless the sign of a zero matters.',
    example: { paths: 'structuredContent.change' },
  }),
  SERVER_KEYS_REPEATED: entry<{ paths: string }>({
    message: ({ paths }) =>
      `The server sent a key twice in one object, as at ${paths}. Only its last value is kept.`,
    fix: 'Ask the tool for the fields under different names, such as with aliases in a query.',
    example: { paths: 'structuredContent.rows[0].id' },
  }),
  SERVER_NOT_UTF8: fixedEntry(
    "The server's answer is not valid UTF-8. The bytes that could not be read are given as U+FFFD, so do not write this text back.",
    'Set the server to write UTF-8, as PYTHONUTF8=1 does for Python.',
  ),
  SERVER_JSON_UNPARSED: fixedEntry(
    'The value is JSON text, left as a string because parsing would change it, as by rounding a long number or dropping a repeated key. Take such parts from the text; JSON.parse would change them too.',
    'Put long numbers in quotes before parsing the text.',
  ),
  SERVER_DATA_UNUSABLE: entry<{ reason: string }>({
    message: ({ reason }) => `The server's structured data is left out: ${reason}.`,
    fix: 'Ask the tool for less.',
    example: { reason: 'nested more than 1,000 levels deep; flatten it' },
  }),
  SERVER_ARGUMENT_UNSAFE: entry<{ path: string; number: number }>({
    message: ({ path, number }) =>
      `The argument ${path} was sent as ${number}. JavaScript rounds whole numbers past 2^53, so check that this is the number you meant; pass a long id as a string if the tool takes one.`,
    fix: 'Pass a long id as a string.',
    example: { path: 'id', number: 7_234_567_890_123_457_000 },
  }),
}
