import type { Catalog } from '@oda/error-catalog'
import type { LosslessJson } from '@oda/lossless-json'
import type { PolicyRules, Redact, Schemas } from '@oda/protocol'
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
  readonly tracer?: CallTracer | undefined
}
