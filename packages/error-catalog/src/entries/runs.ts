import { entry, fixedEntry } from '../entry.js'

type Fault = { path: string; reason: string }

const located = ({ path, reason }: Fault): string => (path ? `at ${path}: ${reason}` : reason)

export const runEntries = {
  RUN_FAILED: entry<{ kind: string; message: string }>({
    message: ({ kind, message }) => `code run failed (${kind}): ${message}`,
    fix: 'Read the detail, check what the completed calls already did, and adjust the program.',
    example: { kind: 'timeout', message: 'execution deadline reached (120000ms)' },
  }),
  RUN_DEADLINE: entry<{ timeoutMs: number }>({
    message: ({ timeoutMs }) => `execution deadline reached (${timeoutMs}ms)`,
    fix: 'Do less in one run, overlap the calls, or ask for a longer timeoutMs.',
    example: { timeoutMs: 120000 },
  }),
  RUN_ABORTED: fixedEntry(
    'the run was stopped',
    'Check what the completed calls did before running it again.',
  ),
  RUN_OUTPUT_LIMIT: entry<{ bytes: number }>({
    message: ({ bytes }) => `outer output exceeded ${bytes} bytes`,
    fix: 'Print and return a summary, or write the data to a file.',
    example: { bytes: 67108864 },
  }),
  RUN_HEAP_LIMIT: entry<{ heapMiB: number }>({
    message: ({ heapMiB }) =>
      `the program ran out of memory: the heap limit was reached (${heapMiB} MiB); work on the data in smaller pieces`,
    fix: 'Hold less data at once.',
    example: { heapMiB: 512 },
  }),
  RUN_CAP_PASSED: entry<{ name: 'memoryMiB' | 'processes'; value: number }>({
    message: ({ name, value }) =>
      name === 'memoryMiB'
        ? `the run and what it started passed the memory limit (limits.memoryMiB: ${value} MiB); work on the data in smaller pieces`
        : `the run passed the limit on processes at one time (limits.processes: ${value}, its own included); start fewer at once`,
    fix: 'Hold less data or start fewer processes at once, or raise the limit.',
    example: { name: 'memoryMiB', value: 1024 },
  }),
  RUN_EXITED: entry<{ exitCode: number | null; signal: string | null }>({
    message: ({ exitCode, signal }) =>
      `the process ended before the program returned (${signal ? `signal ${signal}` : `exit code ${exitCode}`}); end a program with return or throw`,
    fix: 'Use return or throw instead of process.exit.',
    example: { exitCode: 3, signal: null },
  }),
  RUN_NOT_STARTED: entry<{ reason: string }>({
    message: ({ reason }) => `the run's process could not be started: ${reason}`,
    fix: 'Check that the workspace exists and that the computer can start another process.',
    example: { reason: 'spawn EAGAIN' },
  }),
  RUN_CLEANUP_FAILED: entry<{ reason: string }>({
    message: ({ reason }) => `the run's cleanup did not finish cleanly: ${reason}`,
    fix: 'Check for processes or temporary files that the run left behind.',
    example: { reason: 'a process is still running' },
  }),
  RUN_FRAME_MALFORMED: entry<{ reason: string }>({
    message: ({ reason }) =>
      `the run's communication became malformed: ${reason}; a program must leave file descriptor 3 alone`,
    fix: 'Do not read, write or close file descriptor 3.',
    example: { reason: 'a frame is not JSON' },
  }),
  RUN_FRAME_TOO_LARGE: entry<{ bytes: number; limit: number }>({
    message: ({ bytes, limit }) =>
      `a frame of ${bytes} bytes is over the limit of ${limit} bytes; pass the data in smaller pieces or through a file`,
    fix: 'Pass the data in smaller pieces or through a file.',
    example: { bytes: 200000000, limit: 134217728 },
  }),
  RUN_VALUE_TOO_HEAVY: fixedEntry(
    'a value has too many lists, objects and members to cross at once; pass it in smaller pieces, as text or through a file',
    'Pass the data in smaller pieces, as text or through a file.',
  ),
  COMPLETION_NOT_LOSSLESS: entry<Fault>({
    message: fault => `program completion must be lossless JSON: ${located(fault)}`,
    fix: 'Return only text, finite numbers, booleans, null, lists and plain objects.',
    example: { path: 'rows[0].id', reason: 'a BigInt is not JSON' },
  }),
  ARGUMENTS_NOT_LOSSLESS: entry<Fault>({
    message: fault => `binding arguments must be lossless JSON: ${located(fault)}`,
    fix: 'Pass only text, finite numbers, booleans, null, lists and plain objects.',
    example: { path: 'filter.tag', reason: 'undefined is not JSON' },
  }),
  BINDING_RESULT_NOT_LOSSLESS: entry<Fault & { name: string }>({
    message: fault => `the result of ${fault.name} must be lossless JSON: ${located(fault)}`,
    fix: 'Change the function so that it returns plain data.',
    example: { name: 'stat', path: 'modified', reason: 'a Date is not plain data' },
  }),
  BINDING_ERROR_DATA_LEFT_OUT: entry<{ message: string; reason: string }>({
    message: ({ message, reason }) => `${message} (the error's data is left out: ${reason})`,
    fix: 'Change the function so that the data of its errors is plain data.',
    example: { message: 'not found', reason: 'a Date is not plain data' },
  }),
  THROWN_UNRENDERABLE: fixedEntry('program threw an unrenderable value', 'Throw an Error with a message.'),
  BINDING_UNKNOWN: entry<{ name: string; global: string; nearest?: string | undefined }>({
    message: ({ name, global, nearest }) =>
      `${name} is not a tool; ${nearest ? `did you mean ${nearest}?` : `Object.keys(${global}) lists the names`}`,
    fix: 'Call a name that is listed.',
    example: { name: 'tools.ecoh', global: 'tools', nearest: 'tools.echo' },
  }),
  BINDING_REFUSED: entry<{ name: string; reason: string }>({
    message: ({ name, reason }) => `the binding ${JSON.stringify(name)} is refused: ${reason}`,
    fix: 'Bind functions, or objects of functions, under plain names.',
    example: {
      name: 'lambda',
      reason: 'it is reserved by JavaScript, Python or the environment of a program',
    },
  }),
  RUN_REQUEST_INVALID: entry<{ field: string; reason: string }>({
    message: ({ field, reason }) => `the run is refused: ${field} ${reason}`,
    fix: 'Correct that field of the request.',
    example: { field: 'timeoutMs', reason: 'must be a positive number' },
  }),
  RUN_LIMITS_INVALID: entry<{ field: string; reason: string }>({
    message: ({ field, reason }) => `${field} is refused: ${reason}`,
    fix: 'Correct that limit, or leave it out to get the default.',
    example: { field: 'limits.heapMiB', reason: 'Too small: expected number to be >=16' },
  }),
  RUN_QUEUE_FULL: entry<{ limit: number }>({
    message: ({ limit }) =>
      `the run is refused: this chat already has ${limit} runs waiting for their turn, which is the limit. Nothing was started. Try again when some have ended.`,
    fix: 'Start fewer runs at once, or raise `limits.queuedRuns`.',
    example: { limit: 1000 },
  }),
  RUNNER_CLOSED: fixedEntry('the code runner is closed, so it starts no more runs', 'Create another runner.'),
}
