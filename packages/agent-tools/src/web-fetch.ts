import { type Catalog, messageOf } from '@oda/error-catalog'
import type { Access, Tool, ToolContext, ToolPolicy } from '@oda/protocol'
import type { Web } from '@oda/services'
import { lookupIfListed } from '@oda/services/internal'
import * as z from 'zod'
import { DOES_ANYTHING } from './annotations.js'
import { SHOWN_CHARACTERS, shortened, textBlocks } from './rendering.js'

const LOOPBACK_REFUSED = /ECONNREFUSED (?:127\.0\.0\.1|::1):/

const inputSchema = z.strictObject({
  url: z.string().describe('A full http:// or https:// address.'),
  method: z.string().optional().describe('Default: GET.'),
  headers: z.record(z.string(), z.string()).optional().describe('Request headers by name.'),
  body: z
    .string()
    .optional()
    .describe('The request body, for a method such as POST. Set content-type to match.'),
})

const outputSchema = z.strictObject({
  status: z.int(),
  headers: z.record(z.string(), z.string()).describe('By lower-case name.'),
  body: z.string().describe('The decoded text. JSON is not parsed.'),
  url: z.string().optional().describe('The address that answered, if there was a redirect.'),
  truncated: z.literal(true).optional().describe('The body passed 10 MiB, and this is its start.'),
})

/** `isRuled`: whether a policy rule decides about the tool, in place of `allowHosts`. */
export function webFetchTool(
  web: Web,
  { allowHosts = [], network, mode }: Access,
  catalog: Catalog,
  isRuled: () => boolean,
): Tool<z.infer<typeof inputSchema>, z.infer<typeof outputSchema>> {
  async function policyFor({ url }: { url: string }, { state }: ToolContext): Promise<ToolPolicy> {
    const target = URL.parse(url)
    if (!state || !target || isRuled() || !(await lookupIfListed(target, allowHosts))) return 'ask'
    Object.assign(state, { isUnasked: true })
    return 'allow'
  }

  return {
    name: 'web_fetch',
    annotations: DOES_ANYTHING,
    description: `Make an HTTP or HTTPS request and get the response as text. The user is asked first${allowHosts.length > 0 ? ', unless the host is in allowHosts' : ''}. Redirects are followed, and the whole exchange has 30 seconds. A status such as 404 is a result, not an error: check status.`,
    inputSchema,
    outputSchema,
    policy: 'ask',
    ...(allowHosts.length > 0 && { policyFor }),
    async execute(request, { signal, notice, state }) {
      const { status, headers, body, url, redirected, truncated } = await web
        .fetch({ ...request, notice, ...(state && 'isUnasked' in state && { allowHosts }) }, signal)
        .catch((error: unknown) => {
          if (network === 'deny' && mode !== 'full-access' && LOOPBACK_REFUSED.test(messageOf(error)))
            notice?.(catalog.message('WEB_OUTSIDE_SANDBOX', {}))
          throw error
        })
      return { status, headers, body, ...(redirected && { url }), ...(truncated && { truncated }) }
    },
    render: (_args, { status, headers, body, url, truncated }, context) =>
      textBlocks(
        `HTTP ${status}${url === undefined ? '' : ` from ${url}`}`,
        ...Object.entries(headers).map(([name, value]) => `${name}: ${value}`),
        body && `\n${shortened(body, SHOWN_CHARACTERS)}`,
        // In a chat a notice says so.
        truncated &&
          !context?.notice &&
          '[truncated: the body passed the size limit, and the rest was not fetched]',
      ),
  }
}
