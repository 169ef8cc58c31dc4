import type { Config } from '@oda/config'
import { isFields, previewConfig, readSavedText } from '@oda/config/internal'
import { defaultCatalog as catalog } from '@oda/error-catalog'

/** The workspace itself, and not a file or folder in it. */
const WHOLE_WORKSPACE = /\$\{workspaceFolder\}(?!\/[\w.])/

/**
 * `config` without the servers whose command line or variables hand them the whole workspace. Servers run unconfined, so
 * a file server that is meant for one project would otherwise get the home folder, hidden paths included.
 */
export async function withoutWorkspaceServers(config: Config, workspace: string): Promise<Config> {
  const text = config.path && (await readSavedText(config.path, catalog))
  if (!config.path || !text?.trim()) return config
  const { mcpServers, servers } = previewConfig(text, config.path).settings
  const names = Object.entries({ ...servers, ...mcpServers }).flatMap(([name, entry]) => {
    const { command, args, env } = isFields(entry) ? entry : {}
    const getsWorkspace = WHOLE_WORKSPACE.test(JSON.stringify([command, args, env]))
    return getsWorkspace && Object.hasOwn(config.servers, name) ? name : []
  })
  const problem = catalog.message('GATEWAY_SERVER_GETS_HOME', { path: workspace })
  return {
    ...config,
    servers: Object.fromEntries(Object.entries(config.servers).filter(([name]) => !names.includes(name))),
    unavailableServers: [...(config.unavailableServers ?? []), ...names.map(name => ({ name, problem }))],
    warnings: [
      ...config.warnings,
      ...names.map(server => catalog.message('SERVER_UNAVAILABLE', { server, cause: problem })),
    ],
  }
}
