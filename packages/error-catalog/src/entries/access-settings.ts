import { entry, fixedEntry } from '../entry.js'

const hostAdvice = {
  everything: 'List each host or domain, as in "*.example.org". To reach every host, set network to "allow".',
  addresses:
    'A wildcard or range of addresses cannot be listed. Write each address, such as "127.0.0.1:5432".',
  port: 'Write a port from 1 to 65535, or none for every port.',
  other:
    'Write one name or address, with a port if you like: "registry.example", "*.example.org", "127.0.0.1:5432" or "[::1]:80".',
}

const folderFaults = {
  missing: 'it does not exist. Create the folder, then start Oda again.',
  file: 'it is not a folder. Name the folder that holds it.',
  link: 'the way to it leads through a link that a program can replace. Name the folder by its real path.',
  guarded: 'it lies within a hidden or read-only path.',
}

const readableFaults = {
  missing: 'it does not exist. Create it, then start Oda again.',
  file: 'it is neither a folder nor a regular file.',
  link: folderFaults.link,
  guarded: 'it lies within a hidden path.',
}

export const settingEntries = {
  RESTRICTION_UNENFORCED: entry<{ restriction: string; layer: string }>({
    message: ({ restriction, layer }) =>
      `${restriction} is set, but the ${layer} in use does not list it in its enforces, so nothing was started.${restriction === 'reads' ? '' : ' The standard layers hold this limit only on Linux.'}`,
    fix: 'Leave the setting out, or use a layer that upholds it. A layer that wraps a standard one passes on its `enforces`.',
    example: { restriction: 'reads', layer: 'confinement' },
  }),
  HOST_RULE_INVALID: entry<{ fault: keyof typeof hostAdvice; meant?: string | undefined; place?: string }>({
    message: ({ fault, meant, place }) =>
      `${place ? `An entry of ${place}` : 'this'} is not a host. ${meant === undefined ? hostAdvice[fault] : `Write ${JSON.stringify(meant)}.`}`,
    fix: 'Write a name, a domain after `*.` or an address, with an optional port and with no scheme or path.',
    example: { fault: 'other', meant: 'registry.example' },
  }),
  HOST_LIST_UNUSED: fixedEntry(
    'allowHosts limits nothing while the network is allowed. To reach only the listed hosts, set network to "deny".',
    'Deny the network, or remove the list.',
  ),
  COMMAND_VARIABLE_INVALID: fixedEntry(
    'this is not a variable. Write "NAME" to pass on the value that Oda has, or "NAME=value" to set one. A name has letters, digits and _, and no digit first.',
    'List each variable by its whole name.',
  ),
  CONFIG_ENTRY_LEFT_OUT: fixedEntry(
    'until then, this entry is left out.',
    'Set the variable, or write the value out.',
  ),
  WRITABLE_INVALID: fixedEntry(
    'this is not a path. Write a list of folders, such as ["~/project/.git"].',
    'Name each folder by its path.',
  ),
  WRITABLE_LEFT_OUT: entry<{ path: string; fault: keyof typeof folderFaults }>({
    message: ({ path, fault }) => `${path} is listed in writable but is left out: ${folderFaults[fault]}`,
    fix: 'Name a folder that exists, by its real path.',
    example: { path: '/home/me/project/.git', fault: 'missing' },
  }),
  WRITABLE_THROUGH_LINK: entry<{ path: string; link: string }>({
    message: ({ path, link }) =>
      `${path} cannot be listed in writable: the way to it leads through the link ${link}, which a program can replace.`,
    fix: 'Name the folder by its real path.',
    example: { path: '/home/me/project/data', link: '/home/me/project/data' },
  }),
  READABLE_LEFT_OUT: entry<{ path: string; fault: keyof typeof readableFaults }>({
    message: ({ path, fault }) => `${path} is listed in readable but is left out: ${readableFaults[fault]}`,
    fix: 'Name a folder or file that exists, by its real path.',
    example: { path: '/srv/shared', fault: 'missing' },
  }),
  READABLE_THROUGH_LINK: entry<{ path: string; link: string }>({
    message: ({ path, link }) =>
      `${path} is listed in readable, but the link ${link} leads to a place that is not. Name that place by its real path, or start Oda again if the link was changed on purpose.`,
    fix: 'List the real path.',
    example: { path: '/opt/tools/current', link: '/opt/tools/current' },
  }),
  READABLE_TOO_WIDE: entry<{ path: string }>({
    message: ({ path }) =>
      `${path} cannot be listed in readable: it holds devices, other processes or kernel settings. To read everything, set reads to "all".`,
    fix: 'List only the folders that the work needs.',
    example: { path: '/' },
  }),
  READS_UNUSED: fixedEntry(
    'reads is "workspace", which has no effect in full-access mode: such a chat reads every file.',
    'Use workspace-write or read-only.',
  ),
  WRITABLE_TOO_WIDE: entry<{ path: string }>({
    message: ({ path }) =>
      `${path} cannot be listed in writable: it holds devices or kernel settings, which only Full access may change.`,
    fix: 'List only the folders that the work needs.',
    example: { path: '/' },
  }),
}
