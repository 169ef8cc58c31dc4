import type { Catalog } from '@oda/error-catalog'
import type { LosslessJson } from '@oda/lossless-json'
import type { PolicyRules, Redact, Schemas } from '@oda/protocol'

/** What every chat of a runtime stands on. */
export interface Layers {
  readonly catalog: Catalog
  readonly json: LosslessJson
  readonly schemas: Schemas
  readonly policy?: PolicyRules | undefined
  readonly redact?: Redact | undefined
}
