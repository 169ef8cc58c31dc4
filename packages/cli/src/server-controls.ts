import type { ServerControls } from '@oda/console'
import { defaultCatalog as catalog, Refusal } from '@oda/error-catalog'
import type { ServerReport } from '@oda/mcp'
import type { BindingPath } from '@oda/protocol'
import { BUILT_IN_TOOLS } from './policy/built-in-tools.js'
import { setToolPolicy } from './policy/set-tool-policy.js'
import { builtInPolicy, explainPolicy, type OwnPolicy } from './policy/tool-policy.js'
import type { Session } from './session.js'

type Group = Partial<Omit<ServerReport, 'tools'>> & {
  readonly tools: readonly (OwnPolicy & { readonly name: string; readonly description: string })[]
}

const builtIn: Group = {
  tools: Object.entries(BUILT_IN_TOOLS).map(([name, description]) => ({
    name,
    description,
    ...builtInPolicy(name),
  })),
}

const pathOf = (server: string | undefined, tool: string): BindingPath =>
  server === undefined ? [tool] : [server, tool]

/** The session's servers and built-in tools, for the console's Servers view. */
export async function serverControls({ servers, livePolicy }: Session): Promise<ServerControls> {
  const live = await livePolicy()
  const groups = (): Group[] => [...(servers?.reports?.() ?? []), builtIn]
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
      const stops = [live.subscribe(listener), servers?.subscribe?.(listener)]
      return () => stops.forEach(stop => stop?.())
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
    reconnect: name => servers?.reconnect?.(name),
  }
}
