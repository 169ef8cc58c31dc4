import type { CallSpan, CallTracer, SpanStart } from '@oda/chat/internal'
import { isRefusal } from '@oda/error-catalog'
import type { CallRecord, Redact, RunRecord } from '@oda/protocol'
import type * as OpenTelemetry from '@opentelemetry/api'

type Api = typeof OpenTelemetry

/** The name in a refused call is whatever the model wrote. */
const LONGEST_NAME = 200

interface TracingOptions {
  readonly tracing: 'off' | 'spans' | 'content'
  readonly redact?: Redact | undefined
}

/** Makes spans by OpenTelemetry's GenAI conventions, if `@opentelemetry/api`, an optional peer, is there. */
export async function openTracer({ tracing, redact }: TracingOptions): Promise<CallTracer | undefined> {
  const api = tracing === 'off' ? undefined : await loadApi()
  return api && tracerOn(api, tracing === 'content', redact)
}

function tracerOn(api: Api, withContent: boolean, redact: Redact | undefined): CallTracer {
  function start({ chatId, name, toolCallId, parent }: SpanStart): ToolSpan {
    const toolName = (redact?.(name) ?? name).slice(0, LONGEST_NAME)
    const attributes = {
      'gen_ai.operation.name': 'execute_tool',
      'gen_ai.tool.name': toolName,
      'gen_ai.tool.type': 'function',
      'gen_ai.conversation.id': chatId,
    }
    const under = parent instanceof ToolSpan ? parent.context : api.context.active()
    // Looked up each time, because an app may register its SDK, or another one, after `createOda`.
    const span = api.trace.getTracer('oda').startSpan(`execute_tool ${toolName}`, { attributes }, under)
    return new ToolSpan(api, span, api.trace.setSpan(under, span), toolCallId, withContent)
  }

  return {
    start(call) {
      // Other libraries bring the API along. Without an SDK, a program's calls should not pay for empty spans.
      if (call.parent instanceof ToolSpan && !call.parent.isInTrace) return undefined
      return guarded(api, () => start(call))
    },
    refused: (call, error) => guarded(api, () => start(call).refuse(error)),
  }
}

async function loadApi(): Promise<Api | undefined> {
  // The `try` also tells an app's bundler that the package may be absent.
  try {
    return await import('@opentelemetry/api')
  } catch (error) {
    if (/^(ERR_)?MODULE_NOT_FOUND$/.test((error as NodeJS.ErrnoException).code ?? '')) return undefined
    throw error
  }
}

/** Content comes from the call's record only, which is bounded and has been through `redact`. */
class ToolSpan implements CallSpan {
  #failureKind: string | undefined

  constructor(
    private readonly api: Api,
    private readonly span: OpenTelemetry.Span,
    readonly context: OpenTelemetry.Context,
    private readonly toolCallId: string | undefined,
    private readonly withContent: boolean,
  ) {}

  get isInTrace(): boolean {
    return this.span.spanContext().traceId !== this.api.INVALID_TRACEID
  }

  within<T>(work: () => T): T {
    return this.api.context.with(this.context, work)
  }

  runEnded({ runId, callCount, end: { outcome } }: Required<RunRecord>): void {
    this.#failureKind = outcome.failure?.kind
    this.span.setAttributes({
      'oda.run.id': runId,
      'oda.run.calls': callCount,
      'oda.run.mode': outcome.sandbox.mode,
      'oda.run.backend': outcome.sandbox.backend,
    })
  }

  end({ callId, runId, pluginId, state, args, result, text }: CallRecord, error?: unknown): void {
    const { span } = this
    if (!span.isRecording()) return
    span.setAttributes({
      'gen_ai.tool.call.id': this.toolCallId ?? callId,
      'oda.call.id': callId,
      ...(runId !== undefined && { 'oda.run.id': runId }),
      ...(pluginId !== undefined && { 'oda.plugin.id': pluginId }),
    })
    if (this.withContent) span.setAttribute('gen_ai.tool.call.arguments', JSON.stringify(args))
    if (state !== 'done') this.#fail(this.#failureKind ?? typeOf(error), this.withContent ? text : undefined)
    else if (this.withContent)
      span.setAttribute('gen_ai.tool.call.result', JSON.stringify(result === undefined ? text : result))
    guarded(this.api, () => span.end())
  }

  refuse(error: unknown): void {
    if (this.toolCallId !== undefined) this.span.setAttribute('gen_ai.tool.call.id', this.toolCallId)
    this.#fail(typeOf(error), undefined)
    this.span.end()
  }

  #fail(type: string, message: string | undefined): void {
    this.span.setAttribute('error.type', type)
    this.span.setStatus({ code: this.api.SpanStatusCode.ERROR, message })
  }
}

/** The app's samplers and processors run when a span starts and ends. A fault in one must not change the call. */
function guarded<T>(api: Api, work: () => T): T | undefined {
  try {
    return work()
  } catch (error) {
    api.diag.error('Oda could not record a span', error)
    return undefined
  }
}

/** The class, and not `name`, which can be set to anything. */
function typeOf(error: unknown): string {
  if (isRefusal(error)) return error.code
  return (error instanceof Error && error.constructor.name) || '_OTHER'
}
