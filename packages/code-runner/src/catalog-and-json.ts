import type { Catalog } from '@oda/error-catalog'
import type { LosslessJson } from '@oda/lossless-json'

/** The two replaceable layers that the host's side of a run uses. */
export interface CatalogAndJson {
  readonly catalog: Catalog
  readonly json: LosslessJson
}
