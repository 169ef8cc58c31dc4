export { createSandboxHost, type SandboxHostOptions } from './create-sandbox-host.js'
