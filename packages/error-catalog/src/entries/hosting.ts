import { entry, fixedEntry } from '../entry.js'

export const hostingEntries = {
  CONFIG_STARTS_ITSELF: entry<{ path: string }>({
    message: ({ path }) =>
      `${path} lists Oda itself as a server, which would start Oda without end. That entry is not started; remove it, or give Oda a config of its own.`,
    fix: 'Keep the servers that Oda connects to in a file of their own.',
    example: { path: '/home/me/mcp.json' },
  }),
  LOOPBACK_FOREIGN: fixedEntry(
    'Refused: this server answers only requests to 127.0.0.1 or localhost, and none from other pages.',
    'Use the address that Oda printed.',
  ),
  LOOPBACK_NEEDS_TOKEN: fixedEntry(
    'Refused: the token is missing or wrong. Use the whole address that Oda printed when it started.',
    'Send the token as ?token= or as a bearer token.',
  ),
  LOOPBACK_PORT_UNUSABLE: entry<{ port: number; problem: string }>({
    message: ({ port, problem }) =>
      `cannot listen on port ${port}: ${problem}. Choose another, or 0 for any free one.`,
    fix: 'Choose a free port.',
    example: { port: 8080, problem: 'address already in use' },
  }),
}
