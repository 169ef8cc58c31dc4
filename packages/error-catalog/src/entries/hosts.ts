import { entry, fixedEntry } from '../entry.js'
import { quote } from './services.js'

type Refused = {
  readonly host: string
  readonly address?: string | undefined
}

const quoted = (texts: readonly string[]): string =>
  [...new Set(texts)].map(text => JSON.stringify(text)).join(', ')

function whyRefused({ host, address }: Refused): string {
  if (address === undefined) return `${host} is not in allowHosts.`
  return address === host
    ? `${host} is a server of Oda's own.`
    : `${host} leads to the private address ${address}.`
}

export const hostEntries = {
  HOSTS_REFUSED: entry<{ hosts: readonly Refused[] }>({
    message({ hosts }) {
      const needed = hosts.flatMap(({ host, address }) => (address === host ? [] : (address ?? host)))
      const fix = `If the work needs it, ask the user to add ${quoted(needed)} to allowHosts in Oda's config and restart Oda.`
      return [
        'The sandbox refused a connection from a process of this chat.',
        ...hosts.map(whyRefused),
        ...(needed.length > 0 ? [fix] : []),
      ].join(' ')
    },
    fix: 'List the host in `allowHosts`. For a name that leads to a private address, list that address too.',
    example: { hosts: [{ host: 'registry.example:443' }] },
  }),
  WEB_HOST_NOT_LISTED: entry<{ url: string }>({
    message: ({ url }) =>
      `The request led to ${quote(url)}, which allowHosts does not cover, and was not sent there. Call web_fetch with that address; the user is asked first.`,
    fix: 'Fetch that address itself, or list its host in `allowHosts`.',
    example: { url: 'https://cdn.example/file.txt' },
  }),
  WEB_OUTSIDE_SANDBOX: fixedEntry(
    "web_fetch runs outside the sandbox. For a server that bash started, use curl or a program's own fetch.",
    "Reach the chat's loopback from a run or a command.",
  ),
  HOST_IS_LOCALHOST: entry<{ address: string }>({
    message: ({ address }) =>
      `In the sandbox, localhost is the chat's own, whatever allowHosts says. To reach a server on this computer, list "${address}".`,
    fix: 'List the address and the port.',
    example: { address: '127.0.0.1:5432' },
  }),
  HOST_NOT_FOUND: entry<{ host: string; detail: string }>({
    message: ({ host, detail }) =>
      `${host} is in allowHosts, but its name could not be resolved (${detail}).`,
    fix: "Check the name's spelling, and that this computer is online.",
    example: { host: 'registry.example', detail: 'getaddrinfo ENOTFOUND registry.example' },
  }),
  HOST_LIST_UNENFORCEABLE: entry<{ backend: string }>({
    message: ({ backend }) =>
      `allowHosts cannot be enforced with ${backend} here, so runs and commands have no network at all. It needs Linux with bubblewrap and nsenter; oda doctor shows which backends work.`,
    fix: 'Install bubblewrap and util-linux, or set `network` to `"allow"`.',
    example: { backend: 'landlock' },
  }),
}
