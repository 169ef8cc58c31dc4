import { entry, fixedEntry } from '../entry.js'

type Cut = { from: number; to: number; length: number }

const leftOut = ({ from, to, length }: Cut): string => `Characters ${from} to ${to} of ${length} are left out`

export const gatewayEntries = {
  GATEWAY_RUN_CUT: entry<Cut & { call: string }>({
    message: cut =>
      `[${leftOut(cut)}. Do not run it again; read them with ${cut.call}, raising offset for more.]`,
    fix: 'Read the rest with run_output, or have the program return less.',
    example: {
      from: 33_000,
      to: 183_500,
      length: 200_000,
      call: 'run_output({ runId: "run-1", offset: 33000, limit: 40000, callLimit: 0 })',
    },
  }),
  GATEWAY_RESULT_CUT: entry<Cut & { programs: boolean }>({
    message: cut =>
      `[${leftOut(cut)}. The call did run. If it is safe to repeat, ask for a smaller part${cut.programs ? ', or call it from a run_code program, which gets the whole value' : ''}.]`,
    fix: 'Ask the tool for less, call it from a program, or raise maxResultCharacters.',
    example: { from: 33_000, to: 183_500, length: 200_000, programs: true },
  }),
  REFUSAL_CUT: entry<Cut>({
    message: cut => `[${leftOut(cut)}. The call did not run.]`,
    fix: 'Mend the call as the rest of the message says.',
    example: { from: 600, to: 4700, length: 5000 },
  }),
  GATEWAY_IMAGES_LEFT_OUT: entry<{ positions: string }>({
    message: ({ positions }) =>
      `[Left out, because one result holds at most 9 MiB: image ${positions}. Return fewer or smaller images.]`,
    fix: 'Return fewer images at a time, or scale them down.',
    example: { positions: '2, 3' },
  }),
  GATEWAY_IMAGES_INVALID: entry<{ positions: string }>({
    message: ({ positions }) =>
      `[Left out, because its data is not base64: image ${positions}. The call did run.]`,
    fix: "Have a program repair the image's data, such as by removing a data: prefix, and return it.",
    example: { positions: '2' },
  }),
  GATEWAY_QUESTION_CUT: entry<Cut>({
    message: cut => `[${leftOut(cut)} of this question. A yes covers them too.]`,
    fix: 'Decline if you need to see all of it, and have the agent send less at a time.',
    example: { from: 13_000, to: 43_500, length: 50_000 },
  }),
  GATEWAY_QUESTION_FAILED: entry<{ subject: string; problem: string; how: string }>({
    message: ({ subject, problem, how }) =>
      `${subject} needs approval, and the client gave no answer (${problem}), so it did not go ahead. To allow it without asking, ${how}.`,
    fix: 'Make the call again when the user is there to answer, or allow it in the config.',
    example: {
      subject: 'the call to web_fetch',
      problem: 'Request timed out',
      how: 'have the user run `oda allow web_fetch` in a terminal',
    },
  }),
  GATEWAY_STATE_INVALID: fixedEntry(
    'this answer does not carry the requestState that Oda gave for this call, so nothing ran. Send the same tool name and arguments, with the requestState unchanged.',
    'Send answers with the requestState of their questions, to the server that asked.',
  ),
  GATEWAY_STATE_EXPIRED: fixedEntry(
    'this requestState has expired: its call has ended, and this answer ran nothing. Check what the call had already done before making it again.',
    'Answer sooner, or allow the tool in the config.',
  ),
  GATEWAY_CURSOR_INVALID: fixedEntry(
    'this cursor is not one that tools/list gave. List the tools again without a cursor.',
    'Pass nextCursor back unchanged.',
  ),
  GATEWAY_REQUEST_TOO_LARGE: entry<{ mib: number }>({
    message: ({ mib }) => `this message is larger than ${mib} MiB, so nothing ran. Send less at a time.`,
    fix: 'Keep large data in a file, and have the program read it.',
    example: { mib: 32 },
  }),
  GATEWAY_REQUEST_UNREADABLE: fixedEntry(
    'this line is not one JSON-RPC message, so nothing ran.',
    'Send each message as JSON, on a line of its own.',
  ),
  GATEWAY_NUMBER_INEXACT: entry<{ path: string; literal: string }>({
    message: ({ path, literal }) =>
      `${path} is ${literal}, which a JavaScript number cannot hold exactly, so nothing ran. Send it as a string, or with fewer digits.`,
    fix: 'Send the number as a string, or round it yourself.',
    example: { path: 'arguments.id', literal: '7234567890123456789' },
  }),
  GATEWAY_KEY_REPEATED: entry<{ path: string }>({
    message: ({ path }) => `${path} is given twice, so nothing ran. Send each key once.`,
    fix: 'Send each key once.',
    example: { path: 'arguments.title' },
  }),
  GATEWAY_NOT_UTF8: fixedEntry(
    'this request is not valid UTF-8, so nothing ran.',
    'Set the client to write UTF-8.',
  ),
  GATEWAY_PATH_UNKNOWN: fixedEntry(
    'nothing is served here. The MCP endpoint is /mcp.',
    'Use the URL that Oda printed.',
  ),
  GATEWAY_SESSION_UNKNOWN: fixedEntry(
    'this session has ended or never existed. Send initialize to start a new one.',
    'Connect again.',
  ),
  GATEWAY_SESSION_MISSING: fixedEntry(
    'this request has no Mcp-Session-Id header. Send initialize first, as JSON, and pass on the id that it gives.',
    'Start a session with initialize, or use protocol revision 2026-07-28.',
  ),
  GATEWAY_SESSIONS_FULL: entry<{ limit: number }>({
    message: ({ limit }) => `all ${limit} sessions are in use. Close another client, then connect again.`,
    fix: 'Close a client, or start a second Oda on another port.',
    example: { limit: 64 },
  }),
}
