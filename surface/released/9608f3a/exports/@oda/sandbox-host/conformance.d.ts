export {
  type SandboxHostFactory,
  conformance$sandbox_host as conformance,
} from '../../../declarations.js'
