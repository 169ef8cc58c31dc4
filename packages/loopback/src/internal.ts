export { type Address, answering, judgeHost, lookupIfListed, withPort } from './gate.js'
export { isOwnServer, type Listening, listenOnLoopback } from './loopback.js'
