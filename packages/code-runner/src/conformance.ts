import type { ConformanceCase } from '@oda/error-catalog'
import { callCases } from './conformance/calls.js'
import { failureCases } from './conformance/failures.js'
import type { CodeRunnerFactory } from './conformance/harness.js'
import { lifecycleCases } from './conformance/lifecycle.js'
import { outputCases } from './conformance/output.js'

export type { CodeRunnerFactory }

export const conformance: readonly ConformanceCase<CodeRunnerFactory>[] = [
  ...lifecycleCases,
  ...outputCases,
  ...callCases,
  ...failureCases,
]
