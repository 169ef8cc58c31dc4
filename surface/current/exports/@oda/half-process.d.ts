export {
  type ProcessSandboxHostOptions,
  createProcessSandboxHost,
} from '../../declarations.js'
