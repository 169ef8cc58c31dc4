export {
  type CommandReport,
  denialCodesOf,
  type Denials,
  type DeniedFile,
  denialsOfCommand,
  denialsOfError,
  MOST_SUSPECT_LINES,
  type Surroundings,
  surroundingsOf,
} from './denials/find-denials.js'
export { readCommandLine } from './denials/command-line.js'
export { isDenial } from './denials/is-denial.js'
export { isHiddenFromThisProcess } from './denials/permissions.js'
export { isManifestAbove, unreadableIn, unreadableUnder } from './denials/unreadable.js'
export { type DenialCode, denialCodes, SuspectLines } from './denials/wording.js'
export { gapWarner, hostListProblem, inspectSandbox } from './sandbox-report.js'
