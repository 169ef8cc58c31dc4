export {
  type AdapterOptions,
  type AnswerOptions,
  type ModelAdapter,
  forAnthropic,
  forOpenAiChat,
  forOpenAiResponses,
} from '../../declarations.js'
