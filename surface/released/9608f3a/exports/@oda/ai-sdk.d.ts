export {
  type ChatToolOutput,
  type FromAiSdkOptions,
  fromAiSdkTools,
  toAiSdkTools,
} from '../../declarations.js'
