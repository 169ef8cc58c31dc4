import type { CallPath } from './call-path.js'
import type { ChatSettings } from './chat-settings.js'
import type { Events } from './events.js'
import type { History } from './history.js'
import type { ToolTable } from './tool-table.js'

/** What one chat's direct calls, runs and packages' calls all work with. */
export interface ChatCore {
  readonly settings: ChatSettings
  readonly tools: ToolTable
  readonly path: CallPath
  readonly history: History
  readonly events: Events
}
