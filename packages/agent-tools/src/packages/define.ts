import { type PackageIds, type Packages, packageIdsSchema, type Tool } from '@oda/protocol'
import * as z from 'zod'
import { ADDS } from '../annotations.js'

const description = `Define a package: a plugin that adds tools, keeps state and lives until it is stopped. This only checks and stores the code; start it with package_run. A definition never changes: to edit one, define a new version with pluginId and run it with mode "update". Definitions do not survive a restart.

code.host is plain JavaScript (no TypeScript), the body of an async function that returns a plugin:

return {
  inject: ['fs'],
  apply(ctx) {
    harness.registerTool(ctx, harness.defineTool({
      name: 'count_lines',
      description: 'Count the lines of a file.',
      parameters: { path: { type: 'string', required: true } },
      output: { schema: { type: 'integer' }, render: (args, n) => [{ type: 'text', text: n + ' lines' }] },
      async execute(args, exec) { return (await ctx.fs.readText(args.path)).split('\\n').length },
    }))
  },
}

There is no require, import, fetch, setTimeout or process. Use services: name them in inject and call ctx.<name>. package_service_list gives their names (timer, fs, bash, web and more) and package_service_query their methods.

To turn a program that worked into a tool, make it the body of execute and write each tools.a.b(args) as ctx.tools.call('a.b', args): same values, errors and approvals.`

const host = `The host half.
Schemas: type is string, number, integer, boolean, null, array (items), object (properties; additionalProperties must be true or false) or json (any value); or use oneOf: [two or more schemas]. Also allowed: description, title, default, examples, enum, const, and required: true on a property. No other key is. parameters maps names to schemas.
execute must return plain JSON that matches output.schema (null for nothing); exec.signal aborts with the call. render gives the text that you read; a program gets the value. Optional: timeoutMs, isConcurrencySafe(args).
ctx.effect(() => cleanup) runs a cleanup on stop; ctx.provide(name, value) offers a service to other packages; ctx.get(name) looks one up without inject. With inject: ['timer']: ctx.timeout(fn, ms), ctx.interval(fn, ms), await ctx.timeout(ms). harness.handle(method, fn) answers the browser half. console.log goes to package_inspect. Code that runs for 5 s without awaiting is aborted.`

const browser = `Optional UI, shown in the console: plain JavaScript, no JSX, the body of an async function that returns a plugin. In scope: React, host.call(method, args), styles.insert(css). It has no network; its only services are slots, timer, theme and locale. host.call reaches harness.handle, with JSON both ways. The slot { name: 'tool.call.toolview', key: toolName } draws each call of that tool, from props.block (content and meta, once it has ended). Its errors go to package_inspect.
return { inject: ['slots'], apply(ctx) { ctx.slots.register({ name: 'panel' }, () => React.createElement('p', null, 'Hello')) } }`

// The registry refuses what is missing, in words of its own; the schema only advertises it.
const inputSchema = z
  .strictObject({
    name: z.string().optional().describe('A short name that the user sees.'),
    purpose: z.string().optional().describe('One sentence on what it is for.'),
    code: z
      .strictObject({
        host: z.string().optional().describe(host),
        browser: z.string().optional().describe(browser),
        client: z.string().optional().describe('Another name for browser.'),
      })
      .optional(),
    idPrefix: z.string().optional().describe('For a new plugin: 3 to 6 lowercase English letters.'),
    pluginId: z.string().optional().describe('Instead of idPrefix, for a new version of that plugin.'),
  })
  .meta({ required: ['name', 'purpose', 'code'] })

export function packageDefineTool(packages: Packages): Tool<z.infer<typeof inputSchema>, PackageIds> {
  return {
    name: 'package_define',
    annotations: ADDS,
    description,
    inputSchema,
    outputSchema: packageIdsSchema,
    execute: definition => packages.define(definition),
    render(_args, ids) {
      const mode = packages.list().some(({ pluginId, current }) => pluginId === ids.pluginId && current)
        ? 'update'
        : 'run'
      return [
        { type: 'text', text: `Defined. Start it with package_run(${JSON.stringify({ ...ids, mode })}).` },
      ]
    },
  }
}
