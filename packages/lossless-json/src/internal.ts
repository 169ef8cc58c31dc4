export { type EncodedInParts, tryEncodeInParts } from './encode-in-parts.js'
