import type * as crypto from 'node:crypto'

/** For code in the halves' process, whose start it would lengthen by a tenth if it were imported. */
export const nodeCrypto = (): typeof crypto => process.getBuiltinModule('node:crypto')
