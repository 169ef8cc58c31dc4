import { createHash } from 'node:crypto'
import type { Json } from '@oda/lossless-json'
import type { ListedTool } from '@oda/protocol/internal'
import * as z from 'zod'
import { Observed } from '../shapes/observed.js'
import { fromStored, storedShapeSchema, toStored } from '../shapes/stored-shape.js'

const storedSchema = z.object({ calls: z.int(), shape: storedShapeSchema })

/** The observed result types of a runtime's own tools, which its chats share and its history keeps. */
export class KnownTypes {
  readonly #known = new Map<string, { observed: Observed; storedCalls: number }>()
  readonly #keys = new WeakMap<ListedTool, string>()

  constructor(
    private readonly stored: Readonly<Record<string, Json>>,
    private readonly isShared: (tool: ListedTool) => boolean,
  ) {}

  /** Nothing for a tool of one chat, such as a package's, or for one that declares its result. */
  of(tool: ListedTool): Observed | undefined {
    if (tool.outputSchema || !this.isShared(tool)) return undefined
    const key = this.#keys.get(tool) ?? keyOf(tool)
    this.#keys.set(tool, key)
    const known = this.#known.get(key)
    if (known) return known.observed
    const observed = new Observed()
    const stored = storedSchema.safeParse(this.stored[key]).data
    if (stored) Object.assign(observed, { calls: stored.calls, shape: fromStored(stored.shape) })
    this.#known.set(key, { observed, storedCalls: observed.calls })
    return observed
  }

  /** The types of the tools that were called since the last time. */
  takeNews(): [key: string, type: Json][] {
    return [...this.#known].flatMap(([key, known]): [string, Json][] => {
      const { calls, shape } = known.observed
      if (calls === known.storedCalls) return []
      known.storedCalls = calls
      return [[key, { calls, shape: toStored(shape) }]]
    })
  }
}

/** A tool that is described otherwise starts afresh: it is a new version, or another server's of the same name. */
function keyOf({ name, description, inputSchema }: ListedTool): string {
  return `${name} ${createHash('sha256')
    .update(JSON.stringify([description, inputSchema]))
    .digest('hex')
    .slice(0, 16)}`
}
