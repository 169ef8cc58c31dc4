export {
  type CodeRunnerFactory,
  conformance$code_runner as conformance,
} from '../../../declarations.js'
