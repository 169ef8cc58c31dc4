import type { Catalog } from '@oda/error-catalog'
import type { ModelMessage, ToolApprovalConfiguration, ToolSet } from 'ai'

/** What `generateText` would give the tools, under the same names. It gives nothing to a call made by a program. */
export interface FromAiSdkOptions<Tools extends ToolSet = ToolSet, RuntimeContext = unknown> {
  readonly toolApproval?: ToolApprovalConfiguration<Tools, RuntimeContext> | undefined
  /** Each tool's `context`, by the tool's name. */
  readonly toolsContext?: Readonly<Record<string, unknown>> | undefined
  readonly runtimeContext?: RuntimeContext | undefined
  /** The conversation so far, for tools and approval functions that read it. Default: none. */
  readonly messages?: (() => ModelMessage[]) | undefined
  readonly catalog?: Catalog | undefined
}

export interface ToAiSdkOptions {
  /** The most text that the model reads of one result, at least 1,000. If the runtime has a bound too, the smaller holds. */
  readonly maxResultCharacters?: number | undefined
}
