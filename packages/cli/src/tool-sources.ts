import type { Config } from '@oda/config'
import type { ServerReport, ServersOptions } from '@oda/mcp'
import type { ApiReport } from '@oda/openapi'
import type { Oda } from '@oda/runtime'
import type { OwnPolicy } from './policy/tool-policy.js'

export interface SourceStatus {
  readonly kind: 'server' | 'api'
  readonly name: string
  readonly tools: number
  /** Why it has no connection, or no description. */
  readonly problem?: string | undefined
  readonly baseUrl?: string | undefined
  readonly warnings?: readonly string[]
}

export interface SourceReport extends Omit<ServerReport, 'tools'> {
  readonly tools: readonly (OwnPolicy & { readonly name: string; readonly description: string })[]
}

/** The config's MCP servers and REST APIs, which the commands treat alike. */
export interface ToolSources {
  /** Resolves when each is ready or has failed. */
  settled(): Promise<SourceStatus[]>
  reports(): SourceReport[]
  subscribe(listener: () => void): () => void
  reconnect(name: string): void
  close(): Promise<void>
}

const STATES = { loading: 'connecting', ready: 'connected', failed: 'failed', unusable: 'unusable' } as const

/** The names of the config's servers and APIs, also of those whose entries cannot be used. */
export function sourceNames(config: Config): string[] {
  const { servers, apis = {}, unavailableServers = [], unavailableApis = [] } = config
  const lost = [...unavailableServers, ...unavailableApis].map(({ name }) => name)
  return [...Object.keys(servers), ...Object.keys(apis), ...lost]
}

/** They connect in the background. Each package takes longer to load than a short program takes to run, so only if needed. */
export async function connectSources(
  oda: Oda,
  config: Config,
  options: Pick<ServersOptions, 'secrets' | 'log'>,
): Promise<ToolSources> {
  const { tokenFile, unavailableServers = [], unavailableApis = [] } = config
  const [mcp, openapi] = await Promise.all([
    Object.keys(config.servers).length + unavailableServers.length > 0 ? import('@oda/mcp') : undefined,
    Object.keys(config.apis ?? {}).length + unavailableApis.length > 0 ? import('@oda/openapi') : undefined,
  ])
  const servers = mcp?.connectServers(oda, config.servers, { ...options, tokenFile, unavailableServers })
  const apis = openapi?.connectApis(oda, config.apis, { ...options, unavailableApis })
  return {
    settled: async () => [
      ...((await servers?.settled()) ?? []).map(status => ({ ...status, kind: 'server' as const })),
      ...((await apis?.settled()) ?? []).map(statusOf),
    ],
    reports: () => [...(servers?.reports?.() ?? []), ...(apis?.reports() ?? []).map(reportOf)],
    subscribe(listener) {
      const stops = [servers?.subscribe?.(listener), apis?.subscribe(listener)]
      return () => stops.forEach(stop => stop?.())
    },
    reconnect(name) {
      servers?.reconnect?.(name)
      apis?.reconnect(name)
    },
    async close() {
      apis?.close()
      await servers?.close()
    },
  }
}

function statusOf({ name, tools, problem, baseUrl, warnings }: ApiReport): SourceStatus {
  return { kind: 'api', name, tools: tools.length, problem: problem?.message, baseUrl, warnings }
}

function reportOf({ name, state, problem, warnings, tools }: ApiReport): SourceReport {
  return {
    name,
    state: STATES[state],
    lastError: problem,
    warning: warnings.join('\n') || undefined,
    tools: tools.map(tool => ({ ...tool, because: 'method' })),
  }
}
