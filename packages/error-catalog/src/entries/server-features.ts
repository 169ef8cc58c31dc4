import { entry, fixedEntry } from '../entry.js'

export const serverFeatureEntries = {
  SERVER_INSTRUCTIONS: entry<{ server: string; instructions: string }>({
    message: ({ server, instructions }) => `Instructions for all tools of "${server}": ${instructions}`,
    fix: "Follow them when calling that server's tools.",
    example: { server: 'billing', instructions: 'Amounts are in cents.' },
  }),
  SERVER_INSTRUCTIONS_CUT: entry<{ tool: string; missing: number }>({
    message: ({ tool, missing }) =>
      `… (${missing} more characters: tool_describe({ names: [${JSON.stringify(tool)}], fullInstructions: true }))`,
    fix: 'Make that call to read the rest.',
    example: { tool: 'billing.refund', missing: 1200 },
  }),
  SERVER_QUESTION_UNANSWERED: entry<{ server: string; question: string; cause: string }>({
    message: ({ server, question, cause }) =>
      `The MCP server "${server}" asked the user "${question}" and was told "cancel": ${cause}`,
    fix: "Ask the user yourself, and pass the answer in the tool's arguments if it takes one.",
    example: { server: 'billing', question: 'Which account?', cause: 'there is nobody to ask' },
  }),
  SERVER_QUESTION_WITHDRAWN: entry<{ server: string; question: string }>({
    message: ({ server, question }) =>
      `The MCP server "${server}" asked the user "${question}" and stopped waiting before there was an answer.`,
    fix: 'Check what the server did without the answer.',
    example: { server: 'billing', question: 'Which account?' },
  }),
  SERVER_QUESTION_AMBIGUOUS: entry<{ server: string }>({
    message: ({ server }) =>
      `The MCP server "${server}" asked a question that may have been for this call or for another chat's, so nobody was asked and it was told "cancel". If this call needed the answer, make it again in a moment.`,
    fix: 'Make the call again when no other chat is using the server, or reach the server over HTTP.',
    example: { server: 'billing' },
  }),
  SERVER_QUESTION_IN_BROWSER: entry<{ server: string; question: string; url: string }>({
    message: ({ server, question, url }) =>
      `The MCP server "${server}" wants the user to open a page, and was told "cancel" since Oda opens none. Tell the user: ${url} ("${question}")`,
    fix: 'Give the user the address, and make the call again when they are done there.',
    example: { server: 'billing', question: 'Connect your bank', url: 'https://billing.example/connect' },
  }),
  SERVER_RESOURCE_LINKED: entry<{ call: string }>({
    message: ({ call }) => `To read a resource_link, call ${call}.`,
    fix: 'Make that call if you need what the link leads to.',
    example: { call: 'tools.docs.read_resource({ uri })' },
  }),
  SERVER_RESOURCES_CUT: entry<{ count: number }>({
    message: ({ count }) => `The list stops after ${count} entries. Pass its nextCursor as cursor for more.`,
    fix: 'Call again with the cursor until there is no nextCursor.',
    example: { count: 1000 },
  }),
  SERVER_RESOURCES_ENDLESS: entry<{ method: string }>({
    message: ({ method }) =>
      `The server's cursor for ${method} leads to no new page, so that list may be incomplete.`,
    fix: 'A resource that is not listed can still be read by its URI.',
    example: { method: 'resources/list' },
  }),
  SERVER_CURSOR_INVALID: fixedEntry(
    'cursor must be the nextCursor of an earlier call to this tool',
    'Leave the cursor out to start from the beginning.',
  ),
  SERVER_BLOB_NOT_SHOWN: fixedEntry(
    'The data of a binary resource is not shown. A program that makes this call gets it, as Base64 in blob.',
    'Read the resource in a program.',
  ),
}
