import type { ServerControls } from '@oda/console'
import { defaultCatalog as catalog, Refusal } from '@oda/error-catalog'
import type { BindingPath } from '@oda/protocol'
import { BUILT_IN_TOOLS } from './policy/built-in-tools.js'
import { setToolPolicy } from './policy/set-tool-policy.js'
import { builtInPolicy, explainPolicy } from './policy/tool-policy.js'
import type { Session } from './session.js'
import type { SourceReport } from './tool-sources.js'

type Group = Partial<SourceReport> & Pick<SourceReport, 'tools'>

const builtIn: Group = {
  tools: Object.entries(BUILT_IN_TOOLS).map(([name, description]) => ({
    name,
    description,
    ...builtInPolicy(name),
  })),
}

const pathOf = (server: string | undefined, tool: string): BindingPath =>
  server === undefined ? [tool] : [server, tool]

/** The session's servers, APIs and built-in tools, for the console's Servers view. */
export async function serverControls({ sources, livePolicy }: Session): Promise<ServerControls> {
  const live = await livePolicy()
  const groups = (): Group[] => [...sources.reports(), builtIn]
  return {
    list: () =>
      groups().map(group => ({
        ...group,
        tools: group.tools.map(({ name, description, ...own }) => ({
          name,
          description,
          ...explainPolicy(pathOf(group.name, name), own, live.rules),
        })),
      })),
    subscribe(listener) {
      const stops = [live.subscribe(listener), sources.subscribe(listener)]
      return () => stops.forEach(stop => stop())
    },
    setPolicy({ server, tool, policy }) {
      const offered = groups().flatMap(({ name, tools }) =>
        tools.filter(({ because }) => because !== 'filter').map(each => ({ server: name, tool: each.name })),
      )
      const others = offered.filter(each => each.server !== server || each.tool !== tool)
      if (others.length === offered.length) throw new Refusal(catalog, 'CONSOLE_ITEM_GONE', { what: 'tool' })
      const otherPaths = others.map(each => pathOf(each.server, each.tool))
      return setToolPolicy(live, pathOf(server, tool), policy, otherPaths)
    },
    reconnect: name => sources.reconnect(name),
  }
}
