import { entry } from '../entry.js'

const quoted = (text: string): string => JSON.stringify(text)

export const keepingEntries = {
  RESULT_COMPLETED: entry({
    message: ({ runId, canFetch }) =>
      canFetch
        ? `Results so far. To use one without calling again: await tools.call_result({ runId: "${runId}", callId })`
        : `Results so far (runId "${runId}"):`,
    fix: 'Write the next program for these types, and fetch the results of calls that must not be repeated.',
    example: { runId: 'run-3', canFetch: true },
  }),
  RESULT_COMPLETED_CALLS: entry({
    message: ({ name, callIds, more, isReadOnly, type }) => {
      const ids = `${callIds.join(', ')}${more > 0 ? ` and ${more} more` : ''}`
      const facts = [ids, isReadOnly ? '' : 'not read-only'].filter(Boolean).join('; ')
      return `- ${name}${facts && ` (${facts})`}: ${type}`
    },
    fix: 'A call that is not read-only may have had effects, so do not repeat it.',
    example: { name: 'charge', callIds: ['call-4'], more: 0, isReadOnly: false, type: '{ receipt: string }' },
  }),
  RESULT_COMPLETED_MORE: entry({
    message: ({ runId }) =>
      `The calls of run_output({ runId: "${runId}" }) have each callId, with its arguments.`,
    fix: 'Read the call records to find the rest.',
    example: { runId: 'run-3' },
  }),
  RESULT_AWAITED: entry({
    message: ({ calls, more }) =>
      `It was waiting for: ${calls.map(({ call, seconds }) => `${call} for ${seconds} s`).join(', ')}${more > 0 ? ` and ${more} more` : ''}`,
    fix: 'Ask for less in that call, or for a longer timeoutMs. Check first whether it had its effect.',
    example: { calls: [{ call: 'export_rows({"table":"orders"})', seconds: 119.9 }], more: 0 },
  }),
  RESULT_UNRETURNED: entry({
    message: ({ line }) => `The last expression (line ${line}) was not returned: put return before it.`,
    fix: 'Only return gives a program its value.',
    example: { line: 2 },
  }),
  RESULT_OBSERVED: entry({
    message: ({ calls }) =>
      `Observed in ${calls} ${calls === 1 ? 'call' : 'calls'}, not declared: others may differ.`,
    fix: 'The tool declares no result. Rely on this type as far as those calls go.',
    example: { calls: 2 },
  }),
  KEPT_CALL_UNKNOWN: entry({
    message: ({ runId, callId }) =>
      `${runId} made no call ${quoted(callId)}. Its failure names its calls, and so does run_output.`,
    fix: 'Give a callId of that run.',
    example: { runId: 'run-3', callId: 'call-9' },
  }),
  KEPT_CALL_INCOMPLETE: entry({
    message: ({ runId, callId, state }) =>
      `${callId} of ${runId} has no result: its state is "${state}". run_output has its record.`,
    fix: 'Check whether the call had its effect before you repeat it.',
    example: { runId: 'run-3', callId: 'call-5', state: 'aborted' },
  }),
  KEPT_RESULT_GONE: entry({
    message: ({ runId, callId }) =>
      `the result of ${quoted(callId)} of ${runId} is gone: it was too large to keep, or newer results needed its room. Repeat the call only if that is safe.`,
    fix: 'Read the start of the result with run_output. Keep what must last with state_set, or in a file.',
    example: { runId: 'run-3', callId: 'call-4' },
  }),
  KEPT_ELSEWHERE: entry({
    message: ({ callId, name }) => `${callId} only read what is kept already, so call ${name} again instead.`,
    fix: 'Repeat that call. It has no effect.',
    example: { callId: 'call-4', name: 'state_get' },
  }),
  STATE_FULL: entry({
    message: ({ key, bytes, free, limit }) =>
      `${quoted(key)} was not set: its value has ${bytes} bytes, and ${free} of the chat's ${limit} bytes of state are free. Remove keys by setting them to null, or write a file.`,
    fix: 'Keep less, or keep it in a file.',
    example: { key: 'rows', bytes: 9_000_000, free: 7_777_216, limit: 16_777_216 },
  }),
  STATE_TOO_MANY_KEYS: entry({
    message: ({ key, limit }) =>
      `${quoted(key)} was not set: the chat's state already has ${limit} keys. Remove keys by setting them to null, or keep an object under one key.`,
    fix: 'Use fewer keys.',
    example: { key: 'page-1001', limit: 1000 },
  }),
  STATE_KEY_NEAR: entry({
    message: ({ key, nearest }) => `Nothing is kept under ${quoted(key)}, but there is ${quoted(nearest)}.`,
    fix: 'Correct the key if that one was meant.',
    example: { key: 'cursr', nearest: 'cursor' },
  }),
}
