import type { Catalog } from '@oda/error-catalog'
import type { CodeRunner, Confinement, Packages, Schemas, Tool } from '@oda/protocol'
import type { ChatInside, ProgramTool } from '@oda/protocol/internal'
import { toolDescribeTool } from './discovery/tool-describe.js'
import { toolSearchTool } from './discovery/tool-search.js'
import { packageDefineTool } from './packages/define.js'
import { packageInspectTool } from './packages/inspect.js'
import { packageLifecycleTools } from './packages/lifecycle.js'
import { packageServiceTools } from './packages/services.js'
import { runCodeTool } from './run-code/run-code.js'
import { runOutputTool } from './run-code/run-output.js'
import { workspaceTools } from './workspace-tools.js'

export interface AgentToolLayers {
  readonly catalog: Catalog
  readonly schemas: Schemas
  readonly confinement: Confinement
  readonly codeRunner: CodeRunner
}

/** The names that `agentTools` takes in every chat. */
export const agentToolNames: readonly string[] = [
  'run_code',
  'read_file',
  'write_file',
  'edit_file',
  'list_files',
  'search_files',
  'bash',
  'web_fetch',
  'tool_search',
  'tool_describe',
  'run_output',
  'package_define',
  'package_run',
  'package_stop',
  'package_remove',
  'package_inspect',
  'package_service_list',
  'package_service_query',
]

/** The built-in tools of one chat. */
export function agentTools(
  chat: ChatInside,
  packages: Packages,
  layers: AgentToolLayers,
): { programTool: ProgramTool; tools: Tool[] } {
  const { catalog, schemas, confinement, codeRunner } = layers
  return {
    programTool: runCodeTool({ chat, runner: codeRunner, catalog }),
    tools: [
      ...workspaceTools({ access: chat.access, confinement, catalog }),
      toolSearchTool(chat, catalog),
      toolDescribeTool(chat, schemas, catalog),
      runOutputTool(chat, catalog),
      packageDefineTool(packages),
      ...packageLifecycleTools(chat, packages, catalog),
      packageInspectTool(packages, catalog),
      ...packageServiceTools(packages, catalog),
    ],
  }
}
