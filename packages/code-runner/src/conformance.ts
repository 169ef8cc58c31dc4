import type { ConformanceCase } from '@oda/error-catalog'
import { accessCases } from './conformance/access.js'
import { callCases } from './conformance/calls.js'
import { capCases } from './conformance/caps.js'
import { failureCases } from './conformance/failures.js'
import type { CodeRunnerFactory } from './conformance/harness.js'
import { lifecycleCases } from './conformance/lifecycle.js'
import { outputCases } from './conformance/output.js'

export type { CodeRunnerFactory }

export const conformance: readonly ConformanceCase<CodeRunnerFactory>[] = [
  ...lifecycleCases,
  ...accessCases,
  ...outputCases,
  ...callCases,
  ...failureCases,
  ...capCases,
]
