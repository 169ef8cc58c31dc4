import { type Code, defaultCatalog, type ParamsOf, Refusal } from '@oda/error-catalog'

export function refusal<C extends Code>(code: C, params: ParamsOf<C>): Refusal<C> {
  return new Refusal(defaultCatalog, code, params)
}

export function message<C extends Code>(code: C, params: ParamsOf<C>): string {
  return defaultCatalog.message(code, params)
}
