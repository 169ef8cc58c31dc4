export {
  type BackendReport,
  type Command,
  type ConfinedProcess,
  type Confinement,
  type ConfinementOptions,
  type ProcessExit,
  type Sandbox,
  type SandboxReport,
  createConfinement,
  gapWarner,
  inspectSandbox,
  isDenial,
} from '../../declarations.js'
