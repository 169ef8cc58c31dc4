import { entry, fixedEntry } from '../entry.js'

export const consoleEntries = {
  CONSOLE_ITEM_GONE: entry<{ what: string }>({
    message: ({ what }) => `This ${what} is no longer there.`,
    fix: 'It was answered, removed, or dropped from the kept records.',
    example: { what: 'question' },
  }),
  CONSOLE_REQUEST_INVALID: entry<{ problem: string }>({
    message: ({ problem }) => `The request was refused: ${problem}`,
    fix: "Send JSON that matches the method's schema.",
    example: { problem: 'it is larger than 32 MiB' },
  }),
  BROWSER_HALF_UNKNOWN_SERVICE: entry<{ name: string }>({
    message: ({ name }) =>
      `the browser half injects "${name}", but its only services are slots, timer, locale and theme — use other services in the host half, and reach it with host.call`,
    fix: 'Inject only `slots`, `timer`, `locale` and `theme` in a browser half.',
    example: { name: 'fs' },
  }),
  BROWSER_HALF_TOO_MANY_CALLS: entry<{ limit: number }>({
    message: ({ limit }) =>
      `host.call was refused: ${limit} calls are already waiting — await them before making more`,
    fix: 'Await calls, or ask for more in each.',
    example: { limit: 1000 },
  }),
  BROWSER_HALF_NO_PLUGIN: fixedEntry(
    'the browser half must return a Plugin function or an object with apply(ctx) — did you forget `return`?',
    'End the half by returning its plugin.',
  ),
  BROWSER_HALF_VIEW_NEEDS_KEY: fixedEntry(
    "a view in tool.call.toolview draws nothing without a key — register it with key: 'the_tool_name'",
    'Name the tool whose calls the view draws in `key`.',
  ),
  BROWSER_HALF_LINK_REFUSED: entry<{ url: string }>({
    message: ({ url }) =>
      `the link "${url.slice(0, 200)}" was not opened — a panel opens only http, https and mailto addresses, and saves blob and data addresses from a link with a download attribute`,
    fix: 'Link to a web address or a route of the host half, or add `download` to the link.',
    example: { url: 'file:///notes.txt' },
  }),
  BROWSER_HALF_LOAD_REFUSED: entry<{ address: string }>({
    message: ({ address }) =>
      `the panel may not load ${JSON.stringify(address)} — it reaches only data: addresses and its host half's webServer routes, by a root-relative address such as "/logo.png"`,
    fix: 'Fetch it in the host half, and pass it on through a handler or a route.',
    example: { address: 'https://example.com' },
  }),
  BROWSER_HALF_SILENT: fixedEntry(
    'its frame does not answer. A panel that loops without waiting freezes the others too — stop that package, close this tab and open the console again',
    'Open the console in a new tab.',
  ),
  BROWSER_HALF_NAVIGATED: fixedEntry(
    'the browser half left its page by changing location, which ends it — restart the package, and use a link or window.open instead',
    'Do not assign to `location` or reload it.',
  ),
  BROWSER_HALF_STORAGE_FULL: entry<{ area: string; limit: number }>({
    message: ({ area, limit }) =>
      `a package's ${area} holds at most ${limit} characters — remove items, or keep large data in the host half`,
    fix: 'Store less in the browser.',
    example: { area: 'localStorage', limit: 1048576 },
  }),
  BROWSER_HALF_NOT_STORED: entry<{ area: string; problem: string }>({
    message: ({ area, problem }) =>
      `the browser did not keep a change to ${area}, so a reload will lose it — allow this site to store data, or store less: ${problem}`,
    fix: "Allow site data for the console's address, or remove packages that store much.",
    example: { area: 'localStorage', problem: 'The quota has been exceeded.' },
  }),
  BROWSER_HALF_CLEANUP_TOO_SLOW: entry<{ ms: number }>({
    message: ({ ms }) =>
      `the browser half's cleanups did not finish within ${ms} ms and were cut off — do slow work in the host half's cleanup`,
    fix: 'Do not wait for long in a cleanup of the browser half.',
    example: { ms: 1000 },
  }),
  CONSOLE_NO_AGENTS: fixedEntry(
    "no running agent has a page. Add --console to Oda's arguments in the MCP client, and restart the client.",
    "Start the agent's Oda as oda mcp --console, with the same home and config folders as this terminal.",
  ),
  CONSOLE_NOT_PUBLISHED: entry<{ problem: string }>({
    message: ({ problem }) => `oda console will not find this agent's page: ${problem}`,
    fix: "Use the address on stderr, or keep Oda's config folder writable and outside the workspace.",
    example: { problem: 'EACCES: permission denied' },
  }),
}
