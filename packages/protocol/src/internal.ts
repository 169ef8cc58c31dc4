export type { ChatInside, CompletedCall, ListedTool, LiveRun, ProgramTool } from './chat-inside.js'
export { type Limits, limitsSchema, type RunLimits, type RunLimitsInput, runLimitsSchema } from './limits.js'
export { providerNames } from './provider-names.js'
export { plainAlias, spellingsOf } from './spellings.js'
