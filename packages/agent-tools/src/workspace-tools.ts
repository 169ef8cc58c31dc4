import { type Catalog, defaultCatalog } from '@oda/error-catalog'
import type { Access, Confinement, Tool } from '@oda/protocol'
import { createFiles, createShell, createWeb } from '@oda/services'
import { bashTool } from './bash.js'
import { editFileTool } from './files/edit-file.js'
import { listFilesTool } from './files/list-files.js'
import { readFileTool } from './files/read-file.js'
import { searchFilesTool } from './files/search-files.js'
import { writeFileTool } from './files/write-file.js'
import { webFetchTool } from './web-fetch.js'

export interface WorkspaceToolsOptions {
  readonly access: Access
  readonly confinement: Confinement
  readonly catalog?: Catalog
}

/** The file tools, `bash` and `web_fetch` for one chat. Nothing is opened or started before the first call. */
export function workspaceTools({
  access,
  confinement,
  catalog = defaultCatalog,
}: WorkspaceToolsOptions): Tool[] {
  const files = createFiles({ access, catalog })
  return [
    readFileTool(files),
    writeFileTool(files),
    editFileTool(files),
    listFilesTool(files),
    searchFilesTool(files),
    bashTool(createShell({ access, confinement, catalog }), access, catalog, confinement),
    webFetchTool(createWeb({ catalog })),
  ]
}
