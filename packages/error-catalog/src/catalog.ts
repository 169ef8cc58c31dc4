import type { Code, ParamsOf } from './entries.js'

/** The words for every refusal. Replace it to reword or translate them; the codes stay the same. */
export interface Catalog {
  /** What was refused, and where. */
  message<C extends Code>(code: C, params: ParamsOf<C>): string
  /** What to do instead. */
  fix(code: Code): string
}
