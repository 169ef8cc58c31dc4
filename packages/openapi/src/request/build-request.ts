import { unescape } from 'node:querystring'
import { isRefusal, messageOf, Refusal } from '@oda/error-catalog'
import { isHeader } from '@oda/util/internal'
import { isReading, type Location, type Operation, type Parameter } from '../description/operation.js'
import { VARIABLE } from '../description/read-parameters.js'
import { isSetBy } from '../exchange/credentials.js'
import type { Outgoing } from '../exchange/exchange.js'
import type { Shared } from '../tool.js'
import { encodeBody } from './encode-body.js'
import { type Sent, toJson } from './long-numbers.js'
import { serialize } from './serialize.js'

const CLIMBS = 'would lead to another path: it is empty, or has "." or ".." as a step'

/** The request for arguments that have passed their schema, without the credentials. */
export function buildRequest(
  operation: Operation,
  args: Readonly<Record<string, Sent>>,
  { credentials, setup }: Shared,
): Outgoing {
  const { method, parameters, body, result } = operation
  const refuse = (argument: string, problem: string): never => {
    throw new Refusal(setup.catalog, 'API_ARGUMENT_REFUSED', { argument, problem })
  }
  const encoding = <T>(argument: string, encode: () => T): T => {
    try {
      return encode()
    } catch (error) {
      if (isRefusal(error)) throw error
      return refuse(argument, error instanceof URIError ? 'has half of a surrogate pair' : messageOf(error))
    }
  }

  /** The parameters at `place` that were given, each as text. An optional one that is `null` counts as not given. */
  const given = (place: Location): (Parameter & { text: string })[] =>
    parameters.flatMap(parameter => {
      const { name, argument, isJson, isRequired } = parameter
      const value = Object.hasOwn(args, argument) ? args[argument] : undefined
      if (parameter.in !== place || value === undefined || (value === null && !isJson && !isRequired))
        return []
      const text = encoding(argument, () =>
        serialize(name, isJson ? toJson(value) : value, parameter, place === 'header' ? String : undefined),
      )
      return { ...parameter, text }
    })

  /** An exploded object chooses its own keys. */
  const pairsAt = (place: 'query' | 'cookie'): string[] =>
    given(place).flatMap(({ argument, text }) => {
      for (const key of new URLSearchParams(text).keys()) {
        if (isSetBy(credentials, place, key))
          refuse(argument, `has the key ${JSON.stringify(key)}, which the user's config sets`)
        if (key === '_method')
          refuse(argument, 'has the key "_method", which many servers take for the method')
      }
      return text.split('&').filter(Boolean)
    })

  const inPath = given('path')
  const fill = (step: string): string => {
    const used: string[] = []
    const filled = step.replace(VARIABLE, (_whole, name: string) => {
      const { argument, text } = inPath.find(each => each.name === name) ?? refuse(name, CLIMBS)
      used.push(argument)
      return text
    })
    if (used[0] !== undefined && climbs(filled)) refuse(used[0], CLIMBS)
    return filled
  }

  // Some descriptions tell operations apart by a query in the path.
  const [path = '', ...fixedQuery] = operation.path.split('?')
  const url = new URL(operation.baseUrl)
  const steps = path.split('/')
  // Where a last value is itself a path, as in `/contents/{path}`, an empty one reads the root folder.
  const readsRoot =
    isReading(method) &&
    inPath.some(({ name, text }) => text === '' && /path$/i.test(name) && steps.at(-1) === `{${name}}`)
  url.pathname =
    url.pathname.replace(/\/$/, '') + (readsRoot ? steps.with(-1, '') : steps).map(fill).join('/')
  url.search = [...fixedQuery.map(fill), ...pairsAt('query')].join('&')

  const headers: Record<string, string> = { accept: result.accept }
  for (const { name, argument, text } of given('header')) {
    if (!isHeader(name, text)) refuse(argument, 'goes into a header, so it must be one line of Latin-1 text')
    headers[name.toLowerCase()] = text
  }
  const cookies = pairsAt('cookie')
  if (cookies.length > 0) headers.cookie = cookies.join('; ')
  const value = args.body
  if (!body || value === undefined) return { method, url, headers }
  return { method, url, headers, body: encoding('body', () => encodeBody(value, body)) }
}

/** `/` and `?` are encoded, but many servers decode a path before they resolve it. */
function climbs(step: string): boolean {
  const steps = unescape(step).split(/[/\\]/)
  return steps.every(each => each === '' || each === '.') || steps.includes('..')
}
