export {
  type ChatOptions$chat as ChatOptions,
  ToolTable,
  createChat,
} from '../../declarations.js'
