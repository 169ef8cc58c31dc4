export { meetClient } from './gateway/meet-client.js'
export { refuseClient } from './gateway/refuse-client.js'
