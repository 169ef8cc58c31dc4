import { entry, fixedEntry } from '../entry.js'

type Instead = 'modules' | 'timers' | 'network' | 'browser' | 'threads'

const INSTEAD: Record<Instead, string> = {
  modules:
    "Node modules are unavailable. Use the services on ctx instead: inject: ['fs'] for files, ['web'] for HTTP and ['bash'] for processes. Query the service list first (package_service_list) for exact names.",
  timers:
    "Node timers are unavailable. Use the timer service instead: declare inject: ['timer'] on your plugin and call ctx.timeout or ctx.interval; those calls are cleaned up automatically when the package stops.",
  network:
    "network access goes through the web service: declare inject: ['web'] and call ctx.web, and query the service list (package_service_list, package_service_query) for its methods first.",
  browser: 'user interface work belongs in the browser half, which reaches this one with host.call.',
  threads: "run other work as a process: declare inject: ['bash'] on your plugin and call ctx.bash.",
}

const PLUGIN_EXAMPLE = 'End the code with: return { apply(ctx) { … } }'

export const halfEntries = {
  HALF_TOO_LARGE: entry({
    message: ({ half, bytes, limit }) =>
      `dynamic package "${half}" is ${bytes} bytes, over the limit of ${limit} (4 MiB); keep large data in a file and read it with the fs service`,
    fix: 'Keep large data in a file and read it with the fs service.',
    example: { half: 'host', bytes: 5_000_000, limit: 4_194_304 },
  }),
  HALF_PARSE_FAILED: entry<{
    half: string
    problem: string
    at?: { line: number; column: number; frame: string } | undefined
    moduleSyntax: boolean
  }>({
    message: ({ half, problem, at, moduleSyntax }) =>
      [
        `dynamic package "${half}" failed to parse: ${problem}${at ? ` at line ${at.line}, column ${at.column}\n${at.frame}` : ''}`,
        ...(moduleSyntax
          ? [
              `A half is not a module: return the plugin instead of exporting it. import is not available in the dynamic package sandbox — ${INSTEAD.modules}`,
            ]
          : []),
        'The sandbox runs plain JavaScript, not TypeScript. Remove type annotations, `as` casts and JSX.',
        'Check the bracket balance: the code runs as the body of an async function, so a trailing }); can close a call that was never opened.',
      ].join('\n'),
    fix: 'Write plain JavaScript, as the body of an async function, with balanced brackets.',
    example: {
      half: 'host',
      problem: 'Unexpected token',
      at: { line: 1, column: 8, frame: '1 | const n: number = 1\n  |        ^' },
      moduleSyntax: false,
    },
  }),
  HALF_NAME_WITHHELD: entry<{ name: string; instead: Instead }>({
    message: ({ name, instead }) =>
      `${name} is not available in the dynamic package sandbox — ${INSTEAD[instead]}`,
    fix: 'Declare the service that does this work in inject, and use it through ctx.',
    example: { name: 'require', instead: 'modules' },
  }),
  HALF_RETURNED_UNDEFINED: fixedEntry(
    `the Host half returned \`undefined\` — did you forget \`return\`? ${PLUGIN_EXAMPLE}`,
    'End the code by returning its plugin.',
  ),
  HALF_NOT_A_PLUGIN: fixedEntry(
    `the Host half must return a Plugin function or an object with apply(ctx). ${PLUGIN_EXAMPLE}`,
    'Return a function of ctx, or an object with an apply(ctx) method.',
  ),
  HALF_INJECT_INVALID: fixedEntry(
    "the plugin's inject must be an array of service names, as in inject: ['fs', 'timer']; look up an optional service with ctx.get(name)",
    'List the names of the required services in an array.',
  ),
  HALF_CTX_READ_ONLY: entry<{ name: string; action: 'assign' | 'delete' }>({
    message: ({ name, action }) =>
      `sandbox ctx is read-only; cannot ${action} "${name}". Keep state in your own variables, or share it with ctx.provide(name, value).`,
    fix: 'Keep state in your own variables, or share it with ctx.provide.',
    example: { name: 'cache', action: 'assign' },
  }),
  HALF_SERVICE_NOT_INJECTED: entry({
    message: ({ name }) =>
      `service "${name}" is not injected. Declare it: inject: ['${name}', …] on your plugin.`,
    fix: 'Declare the service in inject, or look it up with ctx.get(name) if it is optional.',
    example: { name: 'fs' },
  }),
  HALF_ARGUMENT_INVALID: entry({
    message: ({ call, needs }) => `${call} needs ${needs}`,
    fix: 'Pass the argument that the message names.',
    example: { call: 'ctx.effect(fn)', needs: 'a function' },
  }),
  HALF_HANDLER_NAME: fixedEntry(
    'harness.handle(method, fn) needs a non-empty string method name',
    'Pass the name that the browser half gives to host.call.',
  ),
  HALF_HANDLER_FUNCTION: entry({
    message: ({ method }) => `harness.handle("${method}") needs a handler function as its second argument`,
    fix: 'Pass a function that takes the JSON argument and returns JSON.',
    example: { method: 'list' },
  }),
  HALF_TOOL_PART_INVALID: entry({
    message: ({ part, expected }) => `harness.defineTool ${part} must be ${expected}`,
    fix: 'Correct that part of the definition.',
    example: { part: 'execute', expected: 'a function' },
  }),
  HALF_TOOL_OUTPUT_MISSING: fixedEntry(
    'harness.defineTool output must declare { schema, render, presentationMeta? }',
    "Add output: { schema: { type: 'json' }, render: (args, value) => [{ type: 'text', text: JSON.stringify(value) }] }.",
  ),
  HALF_TOOL_NOT_DEFINED: fixedEntry(
    'dynamic tool registration must use a tool returned by harness.defineTool(...)',
    'Register the very object that harness.defineTool returned, not a copy.',
  ),
  HALF_RESULT_NOT_JSON: entry({
    message: ({ subject, path, reason }) =>
      `${subject} must be lossless JSON data (objects, arrays, strings, numbers, booleans, null) — not a class instance, function, Map/Set, Date, or undefined. Return a plain object built from the values you need, or \`return null\` when the caller needs no value back. At ${path || 'the top level'}: ${reason}`,
    fix: 'Return plain data, or null.',
    example: { subject: 'tool "stats" execute result', path: 'rows[0].at', reason: 'found a Date' },
  }),
  HALF_CONTENT_INVALID: entry({
    message: ({ subject, found }) =>
      `${subject} must return an array of content blocks, as in [{ type: 'text', text: '…' }], but returned ${found}`,
    fix: "Return [{ type: 'text', text }], where text is a string.",
    example: { subject: 'tool "stats" output.render', found: '{ count: 3 }' },
  }),
  HALF_TOOL_TIMED_OUT: entry({
    message: ({ name, timeoutMs }) =>
      `tool "${name}" timed out after ${timeoutMs} ms; ask it for less work, or raise timeoutMs in its definition`,
    fix: 'Ask the tool for less work, or raise timeoutMs in its definition.',
    example: { name: 'stats', timeoutMs: 30_000 },
  }),
  HALF_ABORTED: entry({
    message: ({ pluginId, syncMs }) =>
      `the host half of "${pluginId}" timed out: it blocked for longer than ${syncMs} ms and was aborted. Only synchronous code is bounded: look for an endless loop, and split long work with await ctx.timeout(0).`,
    fix: 'End the loop, or split long work with await ctx.timeout(0); then start the package again.',
    example: { pluginId: 'stats-1', syncMs: 5000 },
  }),
  HALF_REJECTIONS_NOT_SHOWN: entry({
    message: ({ count, perSecond }) =>
      `${count} more unhandled ${count === 1 ? 'rejection was' : 'rejections were'} not shown: at most ${perSecond} a second are recorded. Await each promise, or give it a catch.`,
    fix: 'Await each promise, or give it a catch.',
    example: { count: 39_900, perSecond: 100 },
  }),
  HALF_STOPPED: entry({
    message: ({ pluginId }) =>
      `dynamic package "${pluginId}" was stopped or parked before it could answer; start it again with package_run`,
    fix: 'Start the package again, then repeat the call.',
    example: { pluginId: 'stats-1' },
  }),
}
