import { nodeCrypto } from './node-crypto.js'

/** What a package's two halves know a workspace by. */
export const workspaceIdOf = (path: string): string =>
  nodeCrypto().createHash('sha256').update(path).digest('hex').slice(0, 16)
