import { type Catalog, Refusal } from '@oda/error-catalog'
import type { Json } from '@oda/lossless-json'
import type { ContentBlock, Schemas, Tool, ToolContext } from '@oda/protocol'
import type { FromChild, FromHost } from '../wire/frames.js'
import type { Body, Handlers } from '../wire/peer.js'
import type { Line } from './line.js'
import type { Scopes } from './scopes.js'

/** The host compiles the schemas in one go. */
const MOST_DEFINITION_KIB = 256

type Names = 'register' | 'tools' | 'callTool' | 'notice'
type Part = Body<FromHost['use']>['part']

/** The tools that halves add, and their calls of other tools. */
export function toolHandlers(
  line: Line,
  scopes: Scopes,
  schemas: Schemas,
  catalog: Catalog,
): Pick<Handlers<FromChild>, Names> {
  /** The calls of which a part is running. */
  const running = new Map<number, ToolContext>()
  const numbers = new WeakMap<object, number>()
  /** A call whose result is refused has no last part, and nobody says so. */
  const abandoned = new FinalizationRegistry<number>(call => line.tell('forgetCall', { call }))

  function toolFor({
    key,
    name,
    description,
    parameters,
    output,
    hasMeta,
  }: Body<FromChild['register']>): Tool {
    async function use(part: Part, args: unknown, value: unknown, given?: ToolContext): Promise<Json> {
      const context = given ?? { signal: new AbortController().signal, callId: '', runId: undefined }
      const { state = context, callId, runId, signal } = context
      const call = numbers.get(state) ?? line.nextId()
      const isFirst = !numbers.has(state)
      if (isFirst) abandoned.register(state, call, state)
      numbers.set(state, call)
      running.set(call, context)
      let isLast = true
      try {
        const outerCallIds = given?.outerCallIds?.slice()
        const body = {
          key,
          part,
          call,
          callId,
          runId,
          outerCallIds,
          ...(isFirst && { args: args as Json, value: value as Json }),
        }
        const answer = await line.ask('use', body, signal)
        isLast = part === (hasMeta ? 'presentationMeta' : 'render')
        return answer ?? null
      } finally {
        running.delete(call)
        if (isLast && abandoned.unregister(state)) line.tell('forgetCall', { call })
      }
    }
    const label = 'harness.defineTool'
    return {
      name,
      description,
      inputSchema: schemas.compileParameters(parameters, { label, path: 'parameters' }),
      outputSchema: schemas.compileSchema(output, { label, path: 'output.schema' }),
      execute: (args, context) => use('execute', args, undefined, context),
      render: (args, value, context) => use('render', args, value, context) as Promise<ContentBlock[]>,
      ...(hasMeta && {
        presentationMeta: (args, value, context) => use('presentationMeta', args, value, context),
      }),
    }
  }

  return {
    register(body, { bytes }) {
      if (bytes > MOST_DEFINITION_KIB * 1024)
        throw new Refusal(catalog, 'HALVES_TOOL_TOO_LARGE', { name: body.name, kib: MOST_DEFINITION_KIB })
      scopes.hold(body, bytes, scope => scope.registerTool(toolFor(body)))
    },
    tools: ({ scope }) => scopes.get(scope).tools(),
    callTool: ({ scope, name, args = null, call }, { signal }) =>
      scopes
        .get(scope)
        .callTool?.(name, args, { from: call === undefined ? call : running.get(call), signal }),
    notice: ({ call, text }) => running.get(call)?.notice?.(text),
  }
}
