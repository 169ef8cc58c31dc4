import { type Catalog, defaultCatalog, Refusal } from '@oda/error-catalog'
import type { LosslessJson } from '@oda/lossless-json'
import type { SandboxHost, Schemas } from '@oda/protocol'
import { halvesLimitsSchema } from '@oda/protocol/internal'
import { createSandboxHost } from '@oda/sandbox-host'
import { createSchemas } from '@oda/schema-dsl'
import type { ChatHalves } from './host/chat-halves.js'

export interface ProcessSandboxHostOptions {
  /** How long a half may block before it is aborted, in milliseconds. Default: 5,000. */
  readonly syncMs?: number | undefined
  /** The cap on the memory of one chat's process. Default: 512. */
  readonly halvesMiB?: number | undefined
  readonly catalog?: Catalog | undefined
  readonly json?: LosslessJson | undefined
  /** Compiles a tool's schemas for the chat, once the standard layer has accepted them in the process. */
  readonly schemas?: Schemas | undefined
}

/** A `SandboxHost` that runs the halves of each chat in a process of their own. It is not a security boundary. */
export function createProcessSandboxHost({
  syncMs,
  halvesMiB,
  catalog = defaultCatalog,
  json,
  schemas = createSchemas({ catalog, json }),
}: ProcessSandboxHostOptions = {}): SandboxHost {
  const { data: limits, error } = halvesLimitsSchema.safeParse({ syncMs, halvesMiB })
  if (error) {
    const problems = error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`).join('; ')
    throw new Refusal(catalog, 'OPTIONS_INVALID', { caller: 'createProcessSandboxHost', problems })
  }
  const parser = createSandboxHost({ catalog, json, schemas })
  const chats = new Map<string, ChatHalves>()
  return {
    check: (source, half) => parser.check(source, half),
    async evaluate(source, scope) {
      // Most hosts start no package, and need not load the rest.
      const { ChatHalves } = await import('./host/chat-halves.js')
      scope.signal.throwIfAborted()
      const { id } = scope.chat
      const halves = chats.get(id) ?? new ChatHalves({ ...limits, catalog, schemas }, () => chats.delete(id))
      chats.set(id, halves)
      return halves.evaluate(source, scope)
    },
  }
}
