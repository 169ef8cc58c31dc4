import type { ProviderLimits } from './offer.js'

export const OPENAI_LIMITS: ProviderLimits = { imageMiB: 20 }
