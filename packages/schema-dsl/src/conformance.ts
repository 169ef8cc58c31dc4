import type { ConformanceCase } from '@oda/error-catalog'
import type { SchemasFactory } from './conformance/case.js'
import { refusalCases } from './conformance/refusals.js'
import { toolCases } from './conformance/tools.js'
import { validationCases } from './conformance/validation.js'

export type { SchemasFactory }

/** What any `Schemas` layer must do. */
export const conformance: readonly ConformanceCase<SchemasFactory>[] = [
  ...refusalCases,
  ...validationCases,
  ...toolCases,
]
