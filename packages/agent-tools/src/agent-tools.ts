import type { Catalog } from '@oda/error-catalog'
import type { ChatInside, CodeRunner, Confinement, ProgramTool, Schemas, Tool } from '@oda/protocol'
import { toolDescribeTool } from './discovery/tool-describe.js'
import { toolSearchTool } from './discovery/tool-search.js'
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
]

/** The built-in tools of one chat. */
export function agentTools(
  chat: ChatInside,
  layers: AgentToolLayers,
): { programTool: ProgramTool; tools: Tool[] } {
  const { catalog, schemas, confinement, codeRunner } = layers
  return {
    programTool: runCodeTool({ chat, runner: codeRunner, catalog }),
    tools: [
      ...workspaceTools({ access: chat.access, confinement, catalog }),
      toolSearchTool(chat),
      toolDescribeTool(chat, schemas, catalog),
      runOutputTool(chat, catalog),
    ],
  }
}
