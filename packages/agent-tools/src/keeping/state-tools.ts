import { type Catalog, nearestName, Refusal } from '@oda/error-catalog'
import type { Tool } from '@oda/protocol'
import * as z from 'zod'
import { ADDS, READS } from '../annotations.js'
import { textBlocks } from '../rendering.js'

const MOST_KEYS = 1000
const MOST_BYTES = 16 * 1024 * 1024
const LONGEST_KEY = 200
const FEW_KEYS = 20

const getSchema = z.strictObject({ key: z.string().min(1).max(LONGEST_KEY) })
const setSchema = getSchema.extend({
  value: z
    .unknown()
    .nonoptional('is required; to remove the key, give null')
    .describe('Plain data. null removes the key.'),
})
const nullSchema = z.null()
const listSchema = z.strictObject({})
const keysSchema = z.array(z.string())

/** `state_set`, `state_get` and `state_list`, over a store of their own. A full store refuses, and drops nothing. */
export function stateTools(catalog: Catalog): { set: Tool; get: Tool; list: Tool } {
  /** Kept as text, so that nobody who holds a value can change what is stored. */
  const stored = new Map<string, { json: string; bytes: number }>()
  let total = 0

  const set: Tool<z.infer<typeof setSchema>, void> = {
    name: 'state_set',
    annotations: ADDS,
    description: 'Keep a value under a key for later runs, in memory, until this chat ends.',
    inputSchema: setSchema,
    outputSchema: nullSchema,
    execute({ key, value }) {
      const json = JSON.stringify(value)
      const bytes = value === null ? 0 : Buffer.byteLength(json)
      const others = total - (stored.get(key)?.bytes ?? 0)
      if (others + bytes > MOST_BYTES)
        throw new Refusal(catalog, 'STATE_FULL', { key, bytes, free: MOST_BYTES - others, limit: MOST_BYTES })
      if (value !== null && !stored.has(key) && stored.size === MOST_KEYS)
        throw new Refusal(catalog, 'STATE_TOO_MANY_KEYS', { key, limit: MOST_KEYS })
      if (value === null) stored.delete(key)
      else stored.set(key, { json, bytes })
      total = others + bytes
    },
    render: () => textBlocks('Done.'),
  }
  const get: Tool<z.infer<typeof getSchema>> = {
    name: 'state_get',
    annotations: READS,
    description: 'Get the value that state_set kept under a key, or null if there is none.',
    inputSchema: getSchema,
    execute({ key }, call): unknown {
      const found = stored.get(key)
      if (found) return JSON.parse(found.json)
      // A miss in a cache is no slip, and its keys are many, or differ in an id: `page-2`, `user:bob`.
      const maySlip = stored.size <= FEW_KEYS && /^[\p{L}_ -]+$/u.test(key)
      const nearest = maySlip ? nearestName(key, stored.keys()) : undefined
      if (nearest) call.notice?.(catalog.message('STATE_KEY_NEAR', { key, nearest }))
      return null
    },
  }
  const list: Tool = {
    name: 'state_list',
    annotations: READS,
    description: 'List the keys that state_set has kept.',
    inputSchema: listSchema,
    outputSchema: keysSchema,
    execute: () => [...stored.keys()],
  }
  return { set, get, list }
}
