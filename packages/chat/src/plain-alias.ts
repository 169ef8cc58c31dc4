export { plainAlias } from '@oda/protocol/internal'
