export { meetClient } from './gateway/meet-client.js'
