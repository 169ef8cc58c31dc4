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
      `the browser half injects "${name}", but its only services are slots and timer — use other services in the host half, and reach it with host.call`,
    fix: 'Inject only `slots` and `timer` in a browser half.',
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
