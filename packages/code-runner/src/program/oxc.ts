import type { parseSync } from 'oxc-parser'
import type { transformSync } from 'oxc-transform'

/** The native parser. It is handed in because the host and the parser process load it differently. */
export interface Oxc {
  readonly parseSync: typeof parseSync
  readonly transformSync: typeof transformSync
}
