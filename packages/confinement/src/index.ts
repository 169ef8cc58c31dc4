export type {
  BackendReport,
  Command,
  ConfinedProcess,
  Confinement,
  ProcessExit,
  Sandbox,
} from '@oda/protocol'
export { type ConfinementOptions, createConfinement } from './create-confinement.js'
export {
  /** @deprecated Wiring, now in `@oda/confinement/internal`. `sandbox.gaps` lists what a backend cannot hold. */
  gapWarner,
  /** @deprecated Wiring, now in `@oda/confinement/internal`. Use `oda.inspectSandbox`, or `survey` and `prepare`. */
  inspectSandbox,
  /** @deprecated Wiring, now in `@oda/confinement/internal`. It reads only the words; a run has `sandbox.denied`. */
  isDenial,
} from './internal.js'
export type { SandboxReport } from './sandbox-report.js'
