// Runs in a process of its own, because on Node 20 the fault that it looks for ends the process.
import { trace } from '@opentelemetry/api'
import { InMemorySpanExporter, NodeTracerProvider, SimpleSpanProcessor } from '@opentelemetry/sdk-trace-node'
import { createOda } from '../dist/index.js'
import { halfWith } from './halves.mjs'

const exporter = new InMemorySpanExporter()
const provider = new NodeTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] })
provider.register()
const under = (name, work) =>
  trace.getTracer('app').startActiveSpan(name, span => work().finally(() => span.end()))

const oda = await createOda({ limits: { syncMs: 500, spares: 0 }, log() {} })
oda.provide('session', { query: () => under('query', async () => 'rows') })
const [stuck, other] = [oda.chat(), oda.chat()]
await halfWith(stuck, 'async () => { await 1; for (;;); }')
await halfWith(other, 'async () => (await ctx.timeout(1), ctx.session.query())')
await provider.forceFlush()
exporter.reset()
await Promise.all([under('stuck', () => stuck.call('probe')), under('other', () => other.call('probe'))])
await under('later', () => other.call('probe'))
await oda.close()
await provider.forceFlush()

const spans = exporter.getFinishedSpans()
function lineOf({ name, parentSpanContext, attributes }) {
  const parent = spans.find(span => span.spanContext().spanId === parentSpanContext?.spanId)
  return [parent && lineOf(parent), name, attributes['error.type']].filter(Boolean).join(' > ')
}
console.log(
  spans
    .map(span => String(lineOf(span)))
    .sort()
    .join('\n'),
)
