export { sandboxHostWith } from './create-sandbox-host.js'
