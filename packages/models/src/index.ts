export { forAnthropic } from './anthropic.js'
export type { AdapterOptions, AnswerOptions, ModelAdapter } from './model-adapter.js'
export { forOpenAiChat } from './openai-chat.js'
export { forOpenAiResponses } from './openai-responses.js'
