export type {
  Binding,
  BindingPath,
  Bindings,
  BindingTable,
  CodeRunner,
  RunOutcome,
  RunRequest,
  TableEntry,
} from '@oda/protocol'
export { type CodeRunnerOptions, createCodeRunner } from './create-code-runner.js'
export type { Launcher, RunProcess } from './launcher.js'
export { type RunLimits, type RunLimitsInput, runLimitsSchema } from './limits.js'
export { createLocalLauncher } from './local-launcher.js'
