import { setImmediate } from 'node:timers/promises'
import { type Catalog, isRefusal, messageOf, nearestName, Refusal } from '@oda/error-catalog'
import { formatPath, type Json } from '@oda/lossless-json'
import type { BindingPath, BindingTable, TableEntry } from '@oda/protocol'
import { startOf } from '@oda/util/internal'
import { shorten } from '../wire/shorten.js'
import type { CatalogAndJson } from '../catalog-and-json.js'
import type { ArgumentPath, CallFrame, HostFrame, Outgoing } from '../wire/frames.js'
import { encodeFrameStart, exceeds, MAX_BODY_BYTES } from '../wire/framing.js'

/** Six bytes a character at worst, which keeps an error's head within its limit. */
const MESSAGE_LENGTH = 100_000
const NAME_LENGTH = 1000
/** Characters of a long text that are encoded between two turns of the event loop. */
const PIECE_LENGTH = 256 * 1024

export interface ReceivedCall {
  readonly frame: CallFrame
  readonly table: BindingTable
  readonly args: Json
  /** The properties of `args` that were `undefined`. */
  readonly omitted: readonly ArgumentPath[]
}

/** The entry that `call` may run. Throws a refusal if there is none, or if the arguments could not cross. */
export function admit(
  { frame, table, omitted }: ReceivedCall,
  entry: TableEntry | undefined,
  parts: CatalogAndJson,
): TableEntry {
  const { catalog, json } = parts
  if (!entry) {
    const nearest = nearestPath(frame.path, table.paths())
    throw new Refusal(catalog, 'BINDING_UNKNOWN', {
      name: shorten(expressionOf(frame.global, frame.path), NAME_LENGTH),
      global: frame.global,
      nearest: nearest && expressionOf(frame.global, nearest),
    })
  }
  const required = omitted.find(path => !isOptional(entry, path))
  const fault = required ? json.checkJson({ required: undefined }) : frame.fault
  if (!fault) return entry
  const path = required ? shorten(formatPath(required), NAME_LENGTH) : fault.path
  throw new Refusal(catalog, 'ARGUMENTS_NOT_LOSSLESS', { path, reason: fault.reason })
}

function isOptional(entry: TableEntry, path: ArgumentPath): boolean {
  if (entry.isOptionalAt) return entry.isOptionalAt(path)
  const [name] = path
  return path.length === 1 && typeof name === 'string' && (entry.isOptional?.(name) ?? false)
}

function nearestPath(wanted: BindingPath, paths: readonly BindingPath[]): BindingPath | undefined {
  const names = paths.map(path => path.join('.'))
  const nearest = nearestName(wanted.join('.'), names)
  return nearest === undefined ? undefined : paths[names.indexOf(nearest)]
}

function expressionOf(global: string, path: BindingPath): string {
  const steps = path.map(name => (/^[A-Za-z_$][\w$]*$/.test(name) ? `.${name}` : `[${JSON.stringify(name)}]`))
  return global + steps.join('')
}

/** Throws a refusal for a result that is not plain data. */
export function encodeResult(name: string, result: unknown, { catalog, json }: CatalogAndJson): string {
  try {
    return json.encodeJson(result ?? null)
  } catch (error) {
    if (!isRefusal(error, 'JSON_NOT_LOSSLESS')) throw error
    throw new Refusal(catalog, 'BINDING_RESULT_NOT_LOSSLESS', { ...error.params, name })
  }
}

/** Throws a refusal for a result that is too large to cross. */
export function resultFrame(id: number, body: string, { catalog }: CatalogAndJson): Outgoing {
  return { head: resultHead(id), body: withinLimit(body, catalog) }
}

const resultHead = (id: number): string => `{"type":"result","id":${id}}`

/**
 * The same for a long text, whose JSON is never one string. That string would be built twice, and the collector lets
 * the heap grow to four times what is live.
 */
export async function textFrame(
  id: number,
  text: string,
  { catalog, json }: CatalogAndJson,
): Promise<Outgoing> {
  const pieces: Buffer[] = []
  let bytes = 0
  for (let at = 0; at < text.length; await setImmediate()) {
    const part = startOf(text.slice(at), PIECE_LENGTH)
    const quoted = Buffer.from(json.encodeJson(part))
    const end = at + part.length
    const piece = quoted.subarray(at === 0 ? 0 : 1, end === text.length ? undefined : -1)
    at = end
    bytes += piece.length
    if (bytes <= MAX_BODY_BYTES) pieces.push(piece)
  }
  if (bytes > MAX_BODY_BYTES)
    throw new Refusal(catalog, 'RUN_FRAME_TOO_LARGE', { bytes, limit: MAX_BODY_BYTES })
  return [encodeFrameStart(resultHead(id), bytes), ...pieces]
}

function withinLimit(body: string, catalog: Catalog): string {
  if (!exceeds(body, MAX_BODY_BYTES)) return body
  throw new Refusal(catalog, 'RUN_FRAME_TOO_LARGE', { bytes: Buffer.byteLength(body), limit: MAX_BODY_BYTES })
}

export function errorFrame(id: number, name: string, thrown: unknown, parts: CatalogAndJson): Outgoing {
  let message = shorten(messageOf(thrown), MESSAGE_LENGTH)
  let body: string | undefined
  try {
    body = dataOf(thrown, parts)
  } catch (error) {
    // The failure matters more than its data, so it still crosses.
    const reason = shorten(messageOf(error), NAME_LENGTH)
    message = parts.catalog.message('BINDING_ERROR_DATA_LEFT_OUT', { message, reason })
  }
  const head: HostFrame = { type: 'error', id, toolName: shorten(name, NAME_LENGTH), message }
  return { head: JSON.stringify(head), body }
}

/** Throws a refusal for data that is not plain or is too large to cross. */
function dataOf(thrown: unknown, { catalog, json }: CatalogAndJson): string | undefined {
  const data = (thrown as { data?: unknown } | null | undefined)?.data
  return data === undefined ? undefined : withinLimit(json.encodeJson(data), catalog)
}
