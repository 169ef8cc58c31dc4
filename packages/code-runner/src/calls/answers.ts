import { isRefusal, messageOf, nearestName, Refusal } from '@oda/error-catalog'
import type { Json, LosslessJson } from '@oda/lossless-json'
import type { BindingPath, BindingTable, TableEntry } from '@oda/protocol'
import { shorten } from '../wire/shorten.js'
import type { CatalogAndJson } from '../catalog-and-json.js'
import type { CallFrame, HostFrame, Outgoing } from '../wire/frames.js'
import { exceeds, MAX_BODY_BYTES } from '../wire/framing.js'

/** Six bytes a character at worst, which keeps an error's head within its limit. */
const MESSAGE_LENGTH = 100_000
const NAME_LENGTH = 1000

export interface ReceivedCall {
  readonly frame: CallFrame
  readonly table: BindingTable
  readonly args: Json
}

/** The entry that `call` may run. Throws a refusal if there is none, or if the arguments could not cross. */
export function admit({ frame, table }: ReceivedCall, entry: TableEntry | undefined, parts: CatalogAndJson): TableEntry {
  const { catalog, json } = parts
  if (!entry) {
    const nearest = nearestPath(frame.path, table.paths())
    throw new Refusal(catalog, 'BINDING_UNKNOWN', {
      name: shorten(expressionOf(frame.global, frame.path), NAME_LENGTH),
      global: frame.global,
      nearest: nearest && expressionOf(frame.global, nearest),
    })
  }
  const required = frame.omitted?.find(argument => !entry.isOptional?.(argument))
  const fault = required === undefined ? frame.fault : json.checkJson({ [required]: undefined })
  if (fault) throw new Refusal(catalog, 'ARGUMENTS_NOT_LOSSLESS', fault)
  return entry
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
  if (exceeds(body, MAX_BODY_BYTES)) {
    throw new Refusal(catalog, 'RUN_FRAME_TOO_LARGE', {
      bytes: Buffer.byteLength(body),
      limit: MAX_BODY_BYTES,
    })
  }
  return { head: `{"type":"result","id":${id}}`, body }
}

export function errorFrame(id: number, name: string, thrown: unknown, { json }: CatalogAndJson): Outgoing {
  const head: HostFrame = {
    type: 'error',
    id,
    toolName: shorten(name, NAME_LENGTH),
    message: shorten(messageOf(thrown), MESSAGE_LENGTH),
  }
  return { head: JSON.stringify(head), body: dataOf(thrown, json) }
}

function dataOf(thrown: unknown, json: LosslessJson): string | undefined {
  try {
    const data = (thrown as { data?: unknown } | null | undefined)?.data
    const body = data === undefined ? '' : json.encodeJson(data)
    return exceeds(body, MAX_BODY_BYTES) ? undefined : body
  } catch {
    // The failure matters more than its attachment, which crosses only if it is plain data.
    return undefined
  }
}
