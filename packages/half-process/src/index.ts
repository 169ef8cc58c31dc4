export { createProcessSandboxHost, type ProcessSandboxHostOptions } from './create-process-sandbox-host.js'
