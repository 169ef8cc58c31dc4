import { type Catalog, defaultCatalog } from '@oda/error-catalog'
import type { Access, Confinement, Tool } from '@oda/protocol'
import type { ChatInside } from '@oda/protocol/internal'
import { createFiles, createShell, createWeb } from '@oda/services'
import type { Jobs } from '@oda/services/internal'
import { bashTool, chatBashTool } from './commands/bash.js'
import { changingWith } from './files/changing.js'
import { editFileTool } from './files/edit-file.js'
import { listFilesTool } from './files/list-files.js'
import { readFileTool } from './files/read-file.js'
import { searchFilesTool } from './files/search-files.js'
import { writeFileTool } from './files/write-file.js'
import { webFetchTool } from './web-fetch.js'
import { askingForMode, perMode } from './wider-access.js'

export interface WorkspaceToolsOptions {
  readonly access: Access
  readonly confinement: Confinement
  readonly catalog?: Catalog
}

/**
 * The file tools, `bash` and `web_fetch` for one access. Nothing is opened or started before the first call. They take
 * no `access` or `background`, which need a chat to ask in and to end with.
 */
export function workspaceTools(options: WorkspaceToolsOptions): Tool[] {
  return toolsFor(options)
}

/** The same tools, with what a chat adds to them. */
export function toolsFor(
  { access, confinement, catalog = defaultCatalog }: WorkspaceToolsOptions,
  inChat?: { chat: ChatInside; jobs: Jobs },
): Tool[] {
  const filesIn = perMode(access, access => createFiles({ access, catalog }))
  const shellIn = perMode(access, access => createShell({ access, confinement, catalog }))
  const modeFor = inChat && askingForMode(inChat.chat, catalog)
  const files = filesIn(access.mode)
  const changing = changingWith({ filesIn, access, catalog, modeFor })
  const commands = { shellIn, access, catalog, confinement }
  return [
    readFileTool(files),
    writeFileTool(changing),
    editFileTool(changing),
    listFilesTool(files),
    searchFilesTool(files),
    inChat && modeFor ? chatBashTool(commands, inChat.jobs, modeFor) : bashTool(commands),
    webFetchTool(
      createWeb({ catalog }),
      access,
      catalog,
      () => inChat?.chat.findTool('web_fetch')?.ruled !== undefined,
    ),
  ]
}
