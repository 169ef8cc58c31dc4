import { messageOf } from '@oda/error-catalog'
import type { Json, JsonObject } from '@oda/lossless-json'
import { isObject } from '@oda/lossless-json/internal'
import { withoutControls } from '@oda/util/internal'
import { type Description, objectAt } from './description.js'
import { madeName, Names } from './names.js'
import type { Operation } from './operation.js'
import { readOperation, type Target, type Written } from './read-operation.js'

const METHODS = new Set(['get', 'put', 'post', 'delete', 'options', 'head', 'patch', 'trace', 'query'])

export interface LeftOut {
  /** What its tool would have been called. */
  readonly name: string
  readonly operation: string
  readonly cause: string
}

interface Listed {
  readonly operations: Operation[]
  readonly leftOut: LeftOut[]
  readonly renamed: { operation: string; id: string; name: string }[]
}

/** Reads each operation by itself, so that a fault in one loses no other. Throws if there is none to read. */
export function listOperations(description: Description, target: Target): Listed {
  const listed: Listed = { operations: [], leftOut: [], renamed: [] }
  const all: Omit<Written, 'name'>[] = []
  for (const [path, written] of Object.entries(objectAt(description.root.paths))) {
    if (path.startsWith('x-')) continue
    try {
      const item = description.follow(written ?? {}, 'its path')
      for (const [key, operation] of Object.entries(item))
        if (METHODS.has(key.toLowerCase())) all.push({ method: key.toUpperCase(), path, item, operation })
    } catch (error) {
      listed.leftOut.push({ name: path, operation: path, cause: messageOf(error) })
    }
  }
  if (all.length + listed.leftOut.length === 0)
    throw new Error('its description has no operations under "paths"')

  const ids = all.map(({ operation }) => (isObject(operation) ? idOf(operation) : undefined))
  const [taken, used] = [new Names(ids.filter(id => id !== undefined)), new Set<string>()]
  for (const [index, written] of all.entries()) {
    const [id, operation] = [ids[index], `${written.method} ${written.path}`]
    const name = id !== undefined && !used.has(id) ? id : taken.free(madeName(written))
    used.add(name)
    if (id !== undefined && name !== id) listed.renamed.push({ operation, id, name })
    try {
      listed.operations.push(readOperation({ ...written, name }, description, target))
    } catch (error) {
      listed.leftOut.push({ name, operation, cause: messageOf(error) })
    }
  }
  return { ...listed, operations: withPartialPatches(listed.operations) }
}

/** Generators give a PATCH the schema of the whole record, although it takes any of the fields. */
function withPartialPatches(operations: readonly Operation[]): Operation[] {
  const referenceOf = ({ body }: Operation): Json | undefined => body?.schema.$ref
  const records = new Set(
    operations.filter(({ method }) => method === 'POST' || method === 'PUT').map(referenceOf),
  )
  records.delete(undefined)
  return operations.map(each =>
    each.method === 'PATCH' && records.has(referenceOf(each)) ? { ...each, isPartial: true } : each,
  )
}

function idOf({ operationId }: JsonObject): string | undefined {
  return typeof operationId === 'string'
    ? withoutControls(operationId).replace(/\s+/g, ' ').trim() || undefined
    : undefined
}
