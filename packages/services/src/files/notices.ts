import type { Code, ParamsOf } from '@oda/error-catalog'

/** Tells the caller of an operation what was left out, assumed or changed besides. */
export type Notify = <C extends Code>(code: C, params: ParamsOf<C>) => void
