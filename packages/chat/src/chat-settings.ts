import type { Catalog } from '@oda/error-catalog'
import type { Json, LosslessJson } from '@oda/lossless-json'
import type { CallRecord, PolicyRules, Redact, Schemas } from '@oda/protocol'
import type { CallTracer } from './call-span.js'

/** What all the chats of a runtime share: three of its layers, its policy rules, its redaction and the like. */
export interface ChatSettings {
  readonly catalog: Catalog
  readonly json: LosslessJson
  readonly schemas: Schemas
  /** The rules at the start. The shared tool table has those in force. */
  readonly policy?: PolicyRules | undefined
  readonly redact?: Redact | undefined
  readonly maxResultCharacters?: number | undefined
  readonly recorder?: ChatRecorder | undefined
  readonly tracer?: CallTracer | undefined
}

/** What keeps a chat's record, beside hearing its events. Neither method rejects. */
export interface ChatRecorder {
  readonly key: string
  /** Awaited before a tool that is not read-only starts. */
  beforeEffect(call: CallRecord, wholeArgs?: Json): Promise<void>
  /** Awaited before a run starts, after a yes, and when the chat closes. */
  flush(): Promise<void> | undefined
}
