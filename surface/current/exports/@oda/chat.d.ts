export {
  type ChatParts as ChatOptions,
  ToolTable,
  createChat,
} from '../../declarations.js'
