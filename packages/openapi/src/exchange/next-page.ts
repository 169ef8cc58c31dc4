import { isDeepStrictEqual } from 'node:util'
import type { Json, JsonObject } from '@oda/lossless-json'
import LinkHeader from 'http-link-header'
import type { Description } from '../description/description.js'
import type { Operation, Parameter } from '../description/operation.js'
import type { Calling } from './call.js'
import { withoutQuery } from './credentials.js'
import type { Answer } from './exchange.js'

/** Says which arguments give the page that a `Link` header names as the next. */
export function tellOfNextPage(
  { response, request: { url } }: Answer,
  { parameters }: Operation,
  { credentials, description, tell }: Calling,
): void {
  const link = nextLink(response.headers.get('link'))
  if (link === undefined || !URL.canParse(link, url.href)) return
  const next = withoutQuery(new URL(link, url), credentials)
  const changed = [...new Set(next.searchParams.keys())].filter(
    name => !isDeepStrictEqual(next.searchParams.getAll(name), url.searchParams.getAll(name)),
  )
  const args = changed.flatMap(name => {
    const parameter = parameters.find(each => each.in === 'query' && each.name === name)
    return parameter
      ? [[parameter.argument, typed(next.searchParams.getAll(name), parameter, description)] as const]
      : []
  })
  // A link often spells out defaults, also of parameters that the description does not have.
  if (args.length > 0) tell('API_NEXT_PAGE', { args: JSON.stringify(Object.fromEntries(args)) })
  if (args.length === 0 || args.length < changed.length)
    tell('API_NEXT_PAGE_ELSEWHERE', { address: next.href })
}

function nextLink(header: string | null): string | undefined {
  try {
    return header ? LinkHeader.parse(header).rel('next')[0]?.uri : undefined
  } catch {
    // The call has succeeded, and `.raw` still has the header.
    return undefined
  }
}

function typed(texts: readonly string[], { schema, explode }: Parameter, description: Description): Json {
  const applied = description.applied([schema])
  if (!applied.some(({ items }) => items)) return scalar(texts.at(-1) ?? '', applied)
  const ofItems = description.applied(applied.map(({ items }) => items))
  return texts.flatMap(text => (explode ? text : text.split(','))).map(text => scalar(text, ofItems))
}

function scalar(text: string, schemas: readonly JsonObject[]): Json {
  const types = schemas.flatMap(({ type }) => type ?? [])
  if (types.includes('string')) return text
  if (types.includes('boolean') && /^(?:true|false)$/.test(text)) return text === 'true'
  return String(Number(text)) === text && Number.isFinite(Number(text)) ? Number(text) : text
}
