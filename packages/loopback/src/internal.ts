export { type Address, answering, judgeHost, lookupIfListed, withPort } from './gate.js'
export { isOwnServer } from './loopback.js'
