import type { Json } from '@oda/lossless-json'
import { isHeader } from '@oda/util/internal'
import { objectAt } from '../description/description.js'
import type { Body } from '../description/operation.js'
import { styleOf } from '../description/read-parameters.js'
import type { OutgoingBody } from '../exchange/exchange.js'
import { isJsonType, isWildcard } from '../media-types.js'
import { isFields, type Sent, toJson, toText } from './long-numbers.js'
import { serialize } from './serialize.js'

const OCTETS = 'application/octet-stream'

/** Throws an error whose message goes on from "the argument body". */
export function encodeBody(value: Sent, body: Body): OutgoingBody {
  const { kind, contentType } = body
  if (kind === 'json') return { content: toJson(value), contentType }
  if (kind === 'plain') return fileOf(value, contentType)
  if (kind === 'form' && typeof value === 'string') return { content: value, contentType }
  if (!isFields(value)) throw new Error("must be an object of the form's fields")
  const fields = Object.entries(value)
  if (body.asJson && fields.every(([name, field]) => field === null || !body.files.has(name)))
    return encodeBody(value, body.asJson)
  if (kind === 'form') {
    const pairs = fields.flatMap(
      ([name, field]) => styled(name, field, body) ?? plainPairs(name, field, body),
    )
    return { content: pairs.filter(Boolean).join('&'), contentType }
  }
  const form = new FormData()
  for (const [name, field] of fields)
    for (const [key, part] of partsOf(name, field, body)) form.append(key, part)
  return { content: form }
}

/** A field whose encoding has a style is written as a query parameter would be. */
function styled(name: string, field: Sent, { encoding }: Body): string | undefined {
  const written = objectAt(encoding[name])
  const hasStyle = ['style', 'explode', 'allowReserved', 'x-oda-separator'].some(key => key in written)
  return hasStyle ? serialize(name, field, styleOf(written, 'query')) : undefined
}

/** Without a style, a list repeats its name, and an object is JSON. */
function itemsOf(field: Sent, contentType: string | undefined): Sent[] {
  return Array.isArray(field) && !isJsonType(contentType ?? '') ? field : [field]
}

function plainPairs(name: string, field: Sent, { encoding }: Body): string[] {
  return itemsOf(field, typeIn(encoding[name])).map(
    item => `${encodeURIComponent(name)}=${encodeURIComponent(item === null ? '' : toText(item))}`,
  )
}

function partsOf(name: string, field: Sent, body: Body): [string, string | File][] {
  const type = typeIn(body.encoding[name])
  const isFile = (item: Sent): boolean => body.files.has(name) || (isFields(item) && 'base64' in item)
  const items = Array.isArray(field) ? field : [field]
  if (items.some(isFile)) {
    return items
      .filter(item => item !== null)
      .map(item => {
        const { content, contentType, filename = name } = fileOf(item, type ?? OCTETS)
        return [name, new File([content], filename, { type: contentType })]
      })
  }
  const pairs = styled(name, field, body)
  if (pairs !== undefined) return [...new URLSearchParams(pairs)].map(([key, text]) => [key, textPart(text)])
  return itemsOf(field, type).map(item => [
    name,
    textPart(item === null ? '' : toText(item), type ?? (isFields(item) ? 'application/json' : undefined)),
  ])
}

/** A file without a name is sent as a field, with its type and with its line ends as they are. */
function textPart(text: string, type?: string): string | File {
  return type || /[\r\n]/.test(text) ? new File([text], '', { type: type ?? 'text/plain' }) : text
}

/** The first type that an encoding names. */
function typeIn(encoding: Json | undefined): string | undefined {
  const { contentType } = objectAt(encoding)
  const types = typeof contentType === 'string' ? contentType.split(',') : []
  return types.find(type => !isWildcard(type))?.trim()
}

function fileOf(
  value: Sent,
  usualType: string,
): { content: string | Buffer; contentType: string; filename?: string } {
  if (!isFields(value)) return { content: toText(value), contentType: usualType }
  const { text, base64, filename, contentType = usualType } = value
  if (typeof contentType !== 'string' || !isHeader('content-type', contentType))
    throw new Error('has a contentType that is not one line of text')
  const about = { contentType, ...(typeof filename === 'string' && filename !== '' && { filename }) }
  if (typeof text === 'string' && base64 === undefined) return { content: text, ...about }
  if (typeof base64 !== 'string' || text !== undefined)
    throw new Error('has a file that needs either "text" or "base64"')
  if (/[^\w+/\s-]/.test(base64.replace(/={1,2}\s*$/, '')))
    throw new Error('has a "base64" that is not base64')
  return { content: Buffer.from(base64, 'base64'), ...about }
}
