import type { Catalog } from './catalog.js'
import { type Code, entries, type ParamsOf } from './entries.js'
import type { Entry } from './entry.js'

export type Rewordings = {
  readonly [C in Code]?: { readonly message?: (params: ParamsOf<C>) => string; readonly fix?: string }
}

const standard: { readonly [C in Code]: Entry<ParamsOf<C>> } = entries

/** The standard catalog, with other words for the codes in `rewordings`. */
export function createCatalog(rewordings: Rewordings = {}): Catalog {
  return {
    message: (code, params) => (rewordings[code]?.message ?? standard[code].message)(params),
    fix: code => rewordings[code]?.fix ?? standard[code].fix,
  }
}

export const defaultCatalog: Catalog = /* @__PURE__ */ createCatalog()
