export {
  type FileHistory,
  type FileHistoryOptions,
  type HistoryEntry,
  type HistoryFilter,
  type HistoryItem,
  type HistoryStore,
  type HistorySummary,
  type ResultTypes,
  fileHistory,
  historyEntrySchema,
  historySummarySchema,
  readItem,
} from '../../declarations.js'
