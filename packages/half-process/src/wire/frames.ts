import type { Json } from '@oda/lossless-json'
import {
  accessModeSchema,
  type Command,
  type OfferedTool,
  type ProcessExit,
  type Sandbox,
} from '@oda/protocol'
import type { Ground } from '@oda/services/internal'
import * as z from 'zod'

/** Whatever was parsed from a frame is plain data, so it is not walked again. */
const json = z.custom<Json>().optional()
/** Names a scope, or the ground of a chat's built-in services. The host counts them. */
const id = z.int()
/** Names something that stays in the child, such as a cleanup. The child counts them. */
const key = z.int()
const nothing = z.void()

export const errorSchema = z.strictObject({
  name: z.string(),
  message: z.string(),
  stack: z.string().optional(),
  isRefusal: z.boolean(),
  details: z.record(z.string(), json),
})
export type WireError = z.infer<typeof errorSchema>

/** The body of `error` and `cancel` is an error, and that of `bytes` is not JSON. */
export const headSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('tell'), name: z.string() }),
  z.strictObject({ type: z.literal('ask'), name: z.string(), id, blocks: z.literal(true).optional() }),
  z.strictObject({ type: z.literal(['answer', 'error', 'cancel']), id }),
  z.strictObject({ type: z.literal('bytes'), stream: key }),
])
export type Head = z.infer<typeof headSchema>

export interface Message {
  /** What it is for, as the reference page says it. */
  readonly does: string
  readonly body: z.ZodObject
  /** A message that has none is told, and not asked. */
  readonly answer?: z.ZodType
}
export type Messages = Readonly<Record<string, Message>>

const told = <Shape extends z.ZodRawShape>(
  does: string,
  shape: Shape,
): { does: string; body: z.ZodObject<Shape, z.core.$strict> } => ({ does, body: z.strictObject(shape) })

const asked = <Shape extends z.ZodRawShape, Answer extends z.ZodType>(
  does: string,
  shape: Shape,
  answer: Answer,
): ReturnType<typeof told<Shape>> & { answer: Answer } => ({ ...told(does, shape), answer })

/** Both sides send these, about a stream whose data travels in `bytes` frames. */
export const streamMessages = {
  taken: told('The reader has room for this many more bytes.', { stream: key, bytes: z.int() }),
  finished: told('No more bytes follow.', { stream: key }),
  closed: told('This side reads and writes no more.', { stream: key }),
}

const member = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal(['method', 'namespace']) }),
  z.strictObject({ kind: z.literal('data'), value: json }),
])
export type Member = z.infer<typeof member>
const inService = { scope: id, service: z.string(), path: z.array(z.string()) }

export const fromChild = {
  ...streamMessages,
  entered: told('Another package’s code runs from here on.', { pluginId: z.string(), rss: z.number() }),
  log: told('A line for the package’s log.', {
    scope: id,
    level: z.enum(['log', 'info', 'warn', 'error', 'debug']),
    text: z.string(),
  }),
  report: told('An error to record on the package.', { scope: id, error: errorSchema }),
  fail: told('The half had to be aborted.', { scope: id, error: errorSchema }),
  defer: asked('Adds a cleanup.', { scope: id, key, label: z.string().optional() }, nothing),
  handle: asked('Adds a handler.', { scope: id, key, method: z.string() }, nothing),
  on: asked('Adds a listener.', { scope: id, key, event: z.string() }, nothing),
  provide: asked(
    'Provides a service, which stays in the child.',
    { scope: id, key, service: z.string(), members: z.string() },
    nothing,
  ),
  register: asked(
    'Adds a tool, with its schemas as the half wrote them.',
    {
      scope: id,
      key,
      name: z.string(),
      description: z.string(),
      parameters: json,
      output: json,
      hasMeta: z.boolean(),
    },
    nothing,
  ),
  dispose: told('Undoes one of the five above.', { key }),
  emit: asked(
    'Answered with the listeners to call. The arguments stay in the child.',
    { scope: id, event: z.string() },
    z.array(key),
  ),
  tools: asked('Answered with the chat’s tools.', { scope: id }, z.custom<OfferedTool[]>()),
  callTool: asked(
    'Calls a tool of the chat, for the `call` that a half is executing.',
    { scope: id, name: z.string(), args: json, call: id.optional() },
    json,
  ),
  notice: told('A notice on a call.', { call: id, text: z.string() }),
  service: asked(
    'Answered with where a service lives.',
    { scope: id, service: z.string() },
    z.discriminatedUnion('kind', [
      z.strictObject({ kind: z.literal('built-in'), ground: id, settings: z.custom<Ground['settings']>() }),
      z.strictObject({ kind: z.literal('provided'), key }),
      ...member.options,
    ]),
  ),
  member: asked('Reads a member of an app’s service.', inService, member),
  members: asked('Lists the members of an app’s service.', inService, z.array(z.string())),
  invoke: asked(
    'Calls a method of an app’s service. An argument that is `undefined` has no `value`.',
    { ...inService, args: z.array(z.strictObject({ value: json })) },
    json,
  ),
  sandbox: asked(
    'Answered with the facts of a mode’s sandbox.',
    { ground: id, mode: accessModeSchema },
    z.custom<Omit<Sandbox, 'start'>>(),
  ),
  start: asked(
    'Starts a process in that sandbox, and is answered with its pid.',
    {
      ground: id,
      mode: accessModeSchema,
      command: z.custom<Command>(),
      key,
      stdin: key.optional(),
      stdout: key,
      stderr: key,
    },
    z.int().optional(),
  ),
  wait: asked(
    'Answered once the process has exited.',
    { key },
    z.strictObject({ exit: z.custom<Omit<ProcessExit, 'error'>>(), error: errorSchema.optional() }),
  ),
  isAlone: asked('Answered with whether nothing that it started still runs.', { key }, z.boolean()),
  terminate: told('Sends the process SIGTERM.', { key }),
  end: asked('Kills the process and all that it started.', { key }, nothing),
  takeTurn: asked(
    'Answered once the change `key` has its file’s turn, which lapses after a second.',
    { ground: id, path: z.string(), key },
    nothing,
  ),
  endTurn: told('The change is over.', { key }),
  timeOfWrite: asked('Answered with a new file’s time.', { ground: id, ns: z.string() }, z.string()),
  isOwnServer: asked(
    'Answered with whether `web` must refuse it.',
    { ground: id, url: z.string() },
    z.boolean(),
  ),
  routesUrl: asked(
    'Answered with the package’s `webServer.url`.',
    { ground: id, scope: id },
    z.string().optional(),
  ),
  serveRoutes: asked(
    'Has the host send each `request` for the package.',
    { ground: id, scope: id, key },
    nothing,
  ),
  words: asked(
    'Answered with a replaced catalog’s message, or without `params` its fix.',
    { code: z.string(), params: json },
    z.string(),
  ),
} satisfies Messages
export type FromChild = typeof fromChild

export const fromHost = {
  ...streamMessages,
  evaluate: asked(
    'Runs the body of a half, and is answered with its `inject`.',
    {
      scope: id,
      source: z.string(),
      pluginId: z.string(),
      packageId: z.string(),
      chat: z.strictObject({ id: z.string(), workspace: z.string() }),
    },
    z.array(z.string()),
  ),
  apply: asked(
    'Applies the plugin of the scope `half`.',
    { half: id, scope: id, callsTools: z.boolean() },
    nothing,
  ),
  abort: told('The scope has begun to stop.', { scope: id, reason: errorSchema }),
  ended: told('Its last cleanup has run.', { scope: id }),
  run: asked('Runs a cleanup or a handler.', { key, args: json }, json),
  event: told('Calls a listener, for an event of the host’s.', { key, args: z.array(json) }),
  use: asked(
    'Runs one part of a tool, for one call. Only the first has `args` and `value`.',
    {
      key,
      part: z.enum(['execute', 'render', 'presentationMeta']),
      call: id,
      callId: z.string(),
      runId: z.string().optional(),
      outerCallIds: z.array(z.string()).optional(),
      args: json,
      value: json,
    },
    json,
  ),
  request: told('One HTTP request and its response follow on the stream.', { key, stream: key }),
  forgetCall: told('No more parts of the call will run.', { call: id }),
  forgetService: told('Nobody can look up the service any more.', { key }),
} satisfies Messages
export type FromHost = typeof fromHost
