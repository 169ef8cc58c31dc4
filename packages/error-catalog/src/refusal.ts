import type { Catalog } from './catalog.js'
import type { Code, ParamsOf } from './entries.js'

/** Registered, so that a refusal is known across two installed copies of this package. */
const brand = Symbol.for('oda.refusal')

/** An error from the catalog. */
export class Refusal<C extends Code = Code> extends Error {
  override readonly name = 'Refusal'
  readonly code: C
  readonly params: ParamsOf<C>
  readonly fix: string

  constructor(catalog: Catalog, code: C, params: ParamsOf<C>, options?: { cause?: unknown }) {
    super(catalog.message(code, params), options)
    this.code = code
    this.params = params
    this.fix = catalog.fix(code)
    Object.defineProperty(this, brand, { value: true })
  }
}

/** Whether `error` is a refusal, and, given `code`, that one. */
export function isRefusal<C extends Code = Code>(error: unknown, code?: C): error is Refusal<C> {
  if (typeof error !== 'object' || error === null || !(brand in error)) return false
  return code === undefined || ('code' in error && error.code === code)
}
