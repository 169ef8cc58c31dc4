export { isOwnServer } from './loopback.js'
