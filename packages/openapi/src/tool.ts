import type { Json, JsonObject } from '@oda/lossless-json'
import { argumentNotices } from '@oda/lossless-json/internal'
import type { Tool, ToolContext } from '@oda/protocol'
import { telling } from '@oda/services/internal'
import type { Description } from './description/description.js'
import { isReading, type Operation } from './description/operation.js'
import { call, type Whole } from './exchange/call.js'
import type { Credentials } from './exchange/credentials.js'
import { buildRequest } from './request/build-request.js'
import { withLongNumbers } from './request/long-numbers.js'
import { tellOfUndescribed } from './request/undescribed.js'
import { toolSchemas } from './schemas/tool-schemas.js'
import type { Setup } from './setup.js'

export type ApiTool = Tool<JsonObject, Json> & { readonly policy: 'allow' | 'ask' }

/** What the operations of one API share. */
export interface Shared {
  readonly description: Description
  readonly credentials: Credentials
  readonly setup: Setup
}

export function toolOf(operation: Operation, shared: Shared): ApiTool {
  const { description, setup } = shared
  const { name, summary, method, baseUrl, path, argumentsSchema } = operation

  function whole(args: JsonObject, context: ToolContext): Promise<Whole> {
    const notice = (text: string): void => context.notice?.(setup.safe(text))
    argumentNotices(args, setup.catalog).forEach(notice)
    const request = buildRequest(operation, withLongNumbers(args, argumentsSchema, description), shared)
    const tell = telling(setup.catalog, notice)
    tellOfUndescribed(args.body, operation, description, tell)
    return call(request, operation, { ...shared, context, notice, tell })
  }

  return {
    name,
    description: setup.safe(operation.about),
    action: setup.safe(`${method} ${baseUrl}${path}${summary && `: ${summary}`}`),
    ...toolSchemas(operation, description, setup),
    annotations: { readOnlyHint: isReading(method), openWorldHint: true },
    policy: isReading(method) ? 'allow' : 'ask',
    execute: async (args, context) => (await whole(args, context)).body,
    raw: async (args, context) => whole(args, context),
  }
}
