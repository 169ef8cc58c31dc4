import { entry, fixedEntry } from '../entry.js'

type NamedProxy = {
  variable: string
  host: string
}

const named = ({ variable, host }: NamedProxy): string => `the proxy ${host} (from ${variable})`
const PROXY = { variable: 'HTTPS_PROXY', host: 'proxy.example:3128' }

export const networkEntries = {
  CONFIG_REDIRECT_IGNORED: fixedEntry(
    'this is ignored, because a login can only return to an http:// address on localhost, 127.0.0.1 or [::1].',
    'Register the client with an address such as `http://localhost:8080/callback`, and write that.',
  ),
  LOGIN_REDIRECT_INVALID: entry<{ server: string }>({
    message: ({ server }) =>
      `the "oauth.redirectUri" of "${server}" must be an http:// address on localhost, 127.0.0.1 or [::1].`,
    fix: 'Register the client with an address such as `http://localhost:8080/callback`, and write that.',
    example: { server: 'tracker' },
  }),
  PROXY_INVALID: entry<{ variable: string }>({
    message: ({ variable }) =>
      `${variable} is not a proxy's address. Write it as scheme://host:port, where the scheme is http, https or socks5, with any user:password@ percent-encoded.`,
    fix: 'Correct the variable where Oda is started, or unset it.',
    example: { variable: 'HTTPS_PROXY' },
  }),
  PROXY_REFUSED: entry<NamedProxy & { status: number }>({
    message: ({ status, ...proxy }) =>
      `${named(proxy)} refused the request with HTTP ${status}. ${status === 407 ? `Check the user and password in ${proxy.variable}.` : 'A host that needs no proxy belongs in NO_PROXY.'}`,
    fix: "Correct the proxy's credentials, have it allow the host, or list the host in `NO_PROXY`.",
    example: { ...PROXY, status: 407 },
  }),
  PROXY_FAILED: entry<NamedProxy & { detail: string }>({
    message: ({ detail, ...proxy }) => `the request through ${named(proxy)} failed: ${detail}`,
    fix: 'Check that the proxy is up, or list the host in `NO_PROXY`.',
    example: { ...PROXY, detail: 'connect ECONNREFUSED 192.0.2.1:3128' },
  }),
  PROXY_MAY_HAVE_ANSWERED: entry<{ variable: string }>({
    message: ({ variable }) => `This answer may be from the proxy in ${variable}, not from the server.`,
    fix: 'Have the proxy allow the host, or list the host in `NO_PROXY`.',
    example: { variable: 'HTTP_PROXY' },
  }),
  CERTIFICATE_UNTRUSTED: entry<{
    detail: string
    through: NamedProxy | undefined
    unusable: readonly { variable: string; problem: string }[]
  }>({
    message: ({ detail, through, unusable }) =>
      [
        `the certificate is not trusted (${detail})${through ? `, on the way through ${named(through)}` : ''}.`,
        "Name its authority's PEM file in NODE_EXTRA_CA_CERTS or SSL_CERT_FILE.",
        ...unusable.map(({ variable, problem }) => `${variable} added nothing: ${problem}.`),
      ].join(' '),
    fix: "Set one of the CA variables to the authority's certificate, and start Oda again.",
    example: { detail: 'self-signed certificate', through: undefined, unusable: [] },
  }),
  SERVER_SESSION_EXPIRED: entry<{ server: string; tool: string; cause: string }>({
    message: ({ server, tool, cause }) =>
      `the MCP server "${server}" turned away the call to "${tool}" in its old session and again in a new one, so the call did not run. Cause: ${cause}`,
    fix: "Tell the server's operator. Behind a load balancer, each session must stay with one instance.",
    example: { server: 'github', tool: 'create_issue', cause: 'mcp.example answered HTTP 404 Not Found' },
  }),
}
