import { serializeArrayParam, serializeObjectParam } from 'openapi-fetch'
import type { Style } from '../description/operation.js'
import { isFields, type Sent, toText } from './long-numbers.js'

type ArrayStyle = Parameters<typeof serializeArrayParam>[2]['style']
type ObjectStyle = Parameters<typeof serializeObjectParam>[2]['style']
type Encode = (text: string) => string

/** What `allowReserved` leaves as it is: the reserved characters that mean nothing in a query. */
const HARMLESS = /%(?:3A|2F|3F|40|24|2C|3B)/g

/**
 * A value in one of OpenAPI's styles. Names, keys and values are encoded here, because the library encodes only values.
 * What is nested deeper than a style provides for is written as JSON.
 */
export function serialize(
  name: string,
  value: Sent,
  how: Style,
  encode: Encode = encodeURIComponent,
): string {
  const { style, explode, allowReserved, separator } = how
  const text = (part: Sent): string => {
    const encoded = encode(part === null ? '' : toText(part))
    return allowReserved ? encoded.replace(HARMLESS, decodeURIComponent) : encoded
  }
  const list = (items: string[], options = { style, explode }): string =>
    serializeArrayParam(encode(name), items, {
      ...options,
      style: options.style as ArrayStyle,
      allowReserved: true,
    })
  const joined = (items: Sent[], by: string): string =>
    list([items.map(text).join(encode(by))], {
      style: style.endsWith('Delimited') ? 'form' : style,
      explode: false,
    })
  const delimiter = separator ?? (explode ? undefined : { spaceDelimited: ' ', pipeDelimited: '|' }[style])

  if (style === 'deepObject')
    return bracketed(name, value)
      .map(([key, leaf]) => `${encode(key)}=${text(leaf)}`)
      .join('&')
  if (Array.isArray(value)) return delimiter ? joined(value, delimiter) : list(value.map(text))
  if (!isFields(value)) return list([text(value)])
  const entries = Object.entries(value)
  if (delimiter) return joined(entries.flat(1), delimiter)
  if (style === 'form' && explode)
    return entries
      .map(([key, field]) => serialize(key, isFields(field) ? toText(field) : field, how, encode))
      .join('&')
  const fields = Object.fromEntries(entries.map(([key, field]) => [encode(key), text(field)]))
  return serializeObjectParam(encode(name), fields, {
    style: style as ObjectStyle,
    explode,
    allowReserved: true,
  })
}

/** As in `filter[tags][0]`. OpenAPI defines one level, and the APIs that use this style read any number. */
function bracketed(name: string, value: Sent): [string, Sent][] {
  if (!Array.isArray(value) && !isFields(value)) return [[name, value]]
  return Object.entries(value).flatMap(([key, member]) => bracketed(`${name}[${key}]`, member))
}
