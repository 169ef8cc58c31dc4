export { fromAiSdkTools } from './from-ai-sdk.js'
export type { FromAiSdkOptions, ToAiSdkOptions } from './options.js'
export { type ChatToolOutput, toAiSdkTools } from './to-ai-sdk.js'
