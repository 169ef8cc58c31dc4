export {
  type HistoryEntry,
  historyEntrySchema,
  type HistorySummary,
  historySummarySchema,
} from './entries.js'
export { type FileHistory, type FileHistoryOptions, fileHistory } from './files/file-history.js'
export { type HistoryItem, readItem } from './item.js'
export type { HistoryFilter, HistoryStore, ResultTypes } from './store.js'
