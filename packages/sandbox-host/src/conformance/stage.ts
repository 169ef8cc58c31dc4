import assert from 'node:assert/strict'
import { setTimeout as sleep } from 'node:timers/promises'
import { type ConformanceCase, messageOf } from '@oda/error-catalog'
import type { Json } from '@oda/lossless-json'
import type { Plugin, SandboxHost, Tool } from '@oda/protocol'
import { FakeChat, FakeScope } from './fake-scope.js'

export type SandboxHostFactory = (options: { syncMs: number }) => SandboxHost | Promise<SandboxHost>
export interface Case extends ConformanceCase<SandboxHostFactory> {
  /** It hands live objects or callbacks between a half and the host, which a sandbox host in another process cannot. */
  readonly needsLiveObjects?: boolean
}

export interface Started {
  readonly plugin: Plugin
  readonly half: FakeScope
  readonly applied: FakeScope
}

/** A chat in which a case starts halves. Its `timer` service has only `timeout`. */
export class Stage extends FakeChat {
  readonly #halves: FakeScope[] = []

  constructor(readonly host: SandboxHost) {
    super()
    this.services.set('timer', {
      timeout: (first: number | (() => void), ms?: number) =>
        typeof first === 'number' ? sleep(first) : void setTimeout(first, ms),
    })
  }

  async start(source: string, pluginId = 'demo'): Promise<Started> {
    const half = new FakeScope(pluginId, this)
    this.#halves.push(half)
    const plugin = await this.host.evaluate(source, half)
    const applied = half.child()
    await plugin.apply(applied)
    return { plugin, half, applied }
  }

  /** Starts a half whose `apply` is `body`. It declares every service of the chat. */
  apply(body: string, pluginId?: string): Promise<Started> {
    const inject = JSON.stringify([...this.services.keys()])
    return this.start(`return { inject: ${inject}, async apply(ctx) { ${body}\n} }`, pluginId)
  }

  /** What `body` returns when it runs as a handler with `ctx` in scope. */
  async run(body: string, pluginId?: string): Promise<Json> {
    await this.apply(`harness.handle('run', async () => { ${body}\n})`, pluginId)
    return this.handle('run')
  }

  /** Registers the tool `t`. `parts` are properties that replace those of a minimal definition. */
  async define(parts: string): Promise<Tool> {
    await this.apply(`harness.registerTool(ctx, harness.defineTool({
      name: 't', description: 'A tool.', parameters: {}, execute: () => null,
      output: { schema: { type: 'json' }, render: () => [] }, ${parts} }))`)
    return this.tools.get('t') ?? assert.fail('the tool was not registered')
  }

  handle(method: string, args: Json = null): Promise<Json> {
    return (this.handlers.get(method) ?? assert.fail(`no handler ${method}`))(args)
  }

  async close(): Promise<void> {
    for (const half of this.#halves.splice(0).reverse()) await half.stop()
  }
}

export function staged(name: string, check: (stage: Stage) => Promise<void>, syncMs = 5000): Case {
  return {
    name,
    async run(factory) {
      const stage = new Stage(await factory({ syncMs }))
      try {
        await check(stage)
      } finally {
        await stage.close()
      }
    },
  }
}

export async function execute(
  tool: Tool,
  args: unknown = {},
  signal: AbortSignal = new AbortController().signal,
): Promise<unknown> {
  return await tool.execute(args, { signal, callId: 'call-1', runId: undefined })
}

/** Asserts that `work` fails with a message that holds each of `parts`. */
export async function refuses(work: unknown, ...parts: string[]): Promise<void> {
  const message = await Promise.resolve(work).then(
    () => assert.fail(`expected a refusal: ${parts[0]}`),
    messageOf,
  )
  for (const part of parts) assert.ok(message.includes(part), `expected "${part}" in: ${message}`)
}

export async function until(condition: () => boolean): Promise<void> {
  const deadline = Date.now() + 20_000
  while (!condition()) {
    assert.ok(Date.now() < deadline, `still not true: ${condition.toString()}`)
    await sleep(2)
  }
}
