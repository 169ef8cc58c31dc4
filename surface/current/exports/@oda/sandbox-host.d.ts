export {
  type SandboxHostOptions,
  createSandboxHost,
} from '../../declarations.js'
