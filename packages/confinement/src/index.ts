export type {
  BackendReport,
  Command,
  ConfinedProcess,
  Confinement,
  ProcessExit,
  Sandbox,
} from '@oda/protocol'
export { type ConfinementOptions, createConfinement } from './create-confinement.js'
export { isDenial } from './is-denial.js'
export { gapWarner, inspectSandbox, type SandboxReport } from './sandbox-report.js'
