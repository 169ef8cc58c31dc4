import type { ConformanceCase } from '@oda/error-catalog'
import { capCases } from './conformance/caps.js'
import { fileCases } from './conformance/files.js'
import type { ConfinementFactory } from './conformance/fixture.js'
import { isolationCases } from './conformance/isolation.js'
import { lifecycleCases } from './conformance/lifecycle.js'
import { offerCases } from './conformance/offers.js'
import { readsCases } from './conformance/reads.js'

export type { ConfinementFactory }

/** What any `Confinement` must do on a POSIX host. Cases touch only folders, servers and processes of their own. */
export const conformance: readonly ConformanceCase<ConfinementFactory>[] = [
  ...fileCases,
  ...isolationCases,
  ...offerCases,
  ...readsCases,
  ...lifecycleCases,
  ...capCases,
]
