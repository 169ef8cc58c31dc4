import type { Catalog } from '@oda/error-catalog'
import type { CallOptions } from '@oda/protocol'

/** One chat, in the forms of one provider's API. The types are written out here, so that no SDK is needed. */
export interface ModelAdapter<ProviderTool, Reply, Message> {
  /** What the chat offers now. Ask again for each request, since tools come and go. */
  tools(): ProviderTool[]
  /**
   * Makes the reply's calls, side by side, and gives what to add to the conversation after the reply: nothing if it
   * made no call. Every call gets a result, also one that failed or was aborted.
   */
  answer(reply: Reply, options?: AnswerOptions): Promise<Message[]>
}

export type AnswerOptions = Omit<CallOptions, 'toolCallId'>

export interface AdapterOptions {
  readonly catalog?: Catalog | undefined
}
