import type { methods } from '../wire.js'
import { activityHandlers } from './handlers/activity.js'
import { editorHandlers } from './handlers/editor.js'
import { historyHandlers } from './handlers/history.js'
import type { HandlersOf, Parts } from './handlers/parts.js'
import { pluginHandlers } from './handlers/plugins.js'
import { questionHandlers } from './handlers/questions.js'
import { serverHandlers } from './handlers/servers.js'

export type Handlers = HandlersOf<typeof methods>

export function createHandlers(parts: Parts): Handlers {
  return {
    ...activityHandlers(parts),
    ...historyHandlers(parts),
    ...questionHandlers(parts),
    ...editorHandlers(parts),
    ...pluginHandlers(parts),
    ...serverHandlers(parts),
  }
}
