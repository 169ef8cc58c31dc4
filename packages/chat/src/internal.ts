export { type ChatParts, createChat } from './create-chat.js'
export { ToolTable } from './tool-table.js'
