export { type ChatOptions, createChat } from './create-chat.js'
export { ToolTable } from './tool-table.js'
