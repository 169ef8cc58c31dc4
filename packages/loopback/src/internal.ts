export { type Address, answering, judgeHost, lookupIfListed, withPort } from './gate.js'
export { isOwnServer, isSameSecret, type Listening, listenOnLoopback } from './loopback.js'
