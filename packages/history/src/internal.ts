export { ITEM_ID, itemIdOf } from './entries.js'
export { historyFilterSchema } from './filter.js'
export { Recorder } from './recording/recorder.js'
export { PATIENCE_MS } from './recording/outbox.js'
