export {
  /** @deprecated Wiring, now `ChatParts` in `@oda/chat/internal`. Use `createOda` from `@oda/runtime`. */
  type ChatParts as ChatOptions,
  /** @deprecated Wiring, now in `@oda/chat/internal`. Use `createOda` from `@oda/runtime`. */
  createChat,
  /** @deprecated Wiring, now in `@oda/chat/internal`. Use `oda.addTools`. */
  ToolTable,
} from './internal.js'
