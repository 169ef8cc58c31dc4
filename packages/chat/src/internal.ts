export { type ChatParts, createChat } from './create-chat.js'
export { ruledPolicy, specificity } from './policy.js'
export { ToolTable } from './tool-table.js'
export { plainAlias } from '@oda/protocol/internal'
