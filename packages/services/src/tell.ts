import type { Catalog, Code, ParamsOf } from '@oda/error-catalog'

/** Says what was left out, assumed or cut in work that went ahead. */
export type Tell = <C extends Code>(code: C, params: ParamsOf<C>) => void

export function telling(catalog: Catalog, notice: ((text: string) => void) | undefined): Tell {
  return (code, params) => notice?.(catalog.message(code, params))
}
