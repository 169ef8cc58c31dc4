import { entry } from '../entry.js'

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
}
