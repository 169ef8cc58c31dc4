import type { Json } from '@oda/lossless-json'
import LinkHeader from 'http-link-header'
import type { Description } from '../description/description.js'
import type { Operation, Parameter } from '../description/operation.js'
import type { Calling } from './call.js'
import { withoutQuery } from './credentials.js'
import type { Answer } from './exchange.js'

/** Says which arguments give the page that a `Link` header names as the next. */
export function tellOfNextPage(
  { response, url }: Answer,
  { parameters }: Operation,
  { credentials, description, tell }: Calling,
): void {
  const link = nextLink(response.headers.get('link'))
  if (link === undefined || !URL.canParse(link, url.href)) return
  const next = withoutQuery(new URL(link, url), credentials)
  const changed = [...next.searchParams].filter(
    ([name, text]) => !url.searchParams.getAll(name).includes(text),
  )
  const args = changed.flatMap(([name, text]) => {
    const parameter = parameters.find(each => each.in === 'query' && each.name === name)
    return parameter ? [[parameter.argument, typed(text, parameter, description)] as const] : []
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

function typed(text: string, { schema }: Parameter, description: Description): Json {
  const types = description.applied([schema]).flatMap(({ type }) => type ?? [])
  if (types.includes('string')) return text
  if (types.includes('boolean') && /^(?:true|false)$/.test(text)) return text === 'true'
  return String(Number(text)) === text && Number.isFinite(Number(text)) ? Number(text) : text
}
