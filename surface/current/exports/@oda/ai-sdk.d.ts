export {
  type ChatToolOutput,
  type FromAiSdkOptions,
  type ToAiSdkOptions,
  fromAiSdkTools,
  toAiSdkTools,
} from '../../declarations.js'
