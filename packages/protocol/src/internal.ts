export type {
  ChatInside,
  CompletedCall,
  EndedRunRecord,
  KeptOutput,
  ListedTool,
  LiveRun,
  ProgramTool,
} from './chat-inside.js'
export {
  type HalvesPlace,
  halvesLimitsSchema,
  halvesPlaceSchema,
  type Limits,
  limitsSchema,
  RESERVE_RUNS,
  withDefaultReserve,
  type RunLimits,
  type RunLimitsInput,
  runLimitsSchema,
} from './limits.js'
export { providerNames } from './provider-names.js'
export { restrictions, unenforced } from './restrictions.js'
export { maxResultCharactersSchema, resultBoundProblem } from './result-bound.js'
export { plainAlias, spellingsOf } from './spellings.js'
export { getsValue } from './gets-value.js'
export { type AllowedBy, allowedByNames, type Settlement, settlementSchema } from './settlement.js'
export { historyBoundsSchema } from './history-bounds.js'
export { imageOf, imagesIn, type KeptImage, keptImageSchema } from './images.js'
export { runEndSchema, runStartSchema } from './records.js'
