import type { Catalog } from '@oda/error-catalog'
import type { ServiceProvider } from '@oda/protocol'
import * as z from 'zod'
import type { Commons } from '../commons.js'
import { webOn } from '../web/create-web.js'
import { checked, optional, signalSchema, textMapSchema } from './arguments.js'
import { webDocs } from './docs.js'
import { PackageWarnings } from './warnings.js'
import { Work } from './work.js'

const HTML_TYPE = /^\s*(text\/html|application\/xhtml\+xml)/i

const fetchSchema = z.object({
  url: z.string(),
  method: optional(z.string()),
  headers: textMapSchema,
  body: optional(z.string()),
  signal: signalSchema,
})

export function webService(catalog: Catalog, commons: Commons): ServiceProvider {
  return {
    description: 'HTTP and HTTPS requests for text.',
    docs: webDocs,
    open(scope) {
      const work = new Work(scope, catalog, 'web')
      const warnings = new PackageWarnings(scope, catalog)
      const web = webOn(commons, { catalog })
      return {
        async fetch(first: unknown, second?: unknown) {
          const request = requestOf(first, second)
          const { signal: given, ...asked } = checked(catalog, 'web.fetch', fetchSchema, request)
          warnings.ofUnknownOptions('web.fetch', fetchSchema, request)
          const { url, status, headers, body, truncated } = await work.run('web.fetch', given, signal =>
            web.fetch({ ...asked, notice: warnings.notice }, signal),
          )
          const kind = HTML_TYPE.test(headers['content-type'] ?? '') ? 'html' : 'text'
          return { url, statusCode: status, headers, body: { kind, content: body }, truncated }
        },
      }
    },
  }
}

/** A URL or a request, then a signal. Whoever knows the global fetch gives options second, and they count too. */
function requestOf(first: unknown, second: unknown): object {
  const request = typeof first === 'object' ? first : { url: first }
  const isOptions = typeof second === 'object' && !signalSchema.safeParse(second).success
  return Object.assign({}, request, isOptions ? second : second && { signal: second })
}
