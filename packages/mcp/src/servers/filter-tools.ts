import { nearestName, Refusal } from '@oda/error-catalog'
import type { ToolEntry } from './list-tools.js'
import type { Offer } from './offered-tools.js'
import type { ResourceTool } from './resources.js'
import type { Setup } from './setup.js'

/** The entries that the server's config lets through. A name that matches none is reported: it may be a typing error. */
export function filterTools(
  entries: readonly ToolEntry[],
  resourceTools: readonly ResourceTool[],
  setup: Setup,
): Offer {
  const { includeTools, excludeTools = [] } = setup.config
  const names = [...entries, ...resourceTools].map(({ name }) => name)
  for (const [verb, listed = []] of [
    ['includes', includeTools],
    ['excludes', excludeTools],
  ] as const) {
    const unmatched = listed
      .filter(name => !names.includes(name))
      .map(name => {
        const nearest = nearestName(name, names)
        return JSON.stringify(name) + (nearest ? ` (did you mean ${JSON.stringify(nearest)}?)` : '')
      })
    if (unmatched.length > 0)
      setup.report(`its config ${verb} tools that it does not have: ${unmatched.join(', ')}`)
  }
  const isAllowed = ({ name }: { name: string }): boolean =>
    (includeTools?.includes(name) ?? true) && !excludeTools.includes(name)
  const offered = resourceTools.filter(tool => isAllowed(tool) && !excludeTools.includes(tool.usualName))
  return {
    entries: entries.filter(isAllowed),
    resourceTools: offered,
    filtered: [
      ...entries.filter(entry => !isAllowed(entry)),
      ...resourceTools.filter(tool => !offered.includes(tool)),
    ].map(({ name, description }) => ({
      name,
      description: typeof description === 'string' ? description : '',
    })),
  }
}

/** Says why a call to `server.tool`, or to its alias, finds nothing, so that the agent does not try a look-alike. */
export function refuseIfFiltered(called: string, { name: server, config, catalog }: Setup): void {
  const plain = (name: string): string => name.replace(/\W/g, '_')
  const tool = called.slice(called.startsWith(`${server}.`) ? server.length + 1 : called.indexOf('.') + 1)
  const isCalled = (name: string): boolean => plain(name) === plain(tool.replace(/\.raw$/, ''))
  if (config.excludeTools?.some(isCalled) || config.includeTools?.some(isCalled) === false)
    throw new Refusal(catalog, 'SERVER_TOOL_FILTERED', { server, tool })
}
