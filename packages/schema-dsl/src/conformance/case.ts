import type { Catalog, ConformanceCase } from '@oda/error-catalog'
import type { Schemas, Violation } from '@oda/types'

export type SchemasFactory = (options: { catalog?: Catalog }) => Schemas | Promise<Schemas>
export type Case = ConformanceCase<SchemasFactory>

export function check(name: string, body: (schemas: Schemas) => void | Promise<void>): Case {
  return { name, run: async factory => body(await factory({})) }
}

/** Sorted, since the order of violations is the implementation's own. */
export function pathsOf(violations: readonly Violation[] = []): string[] {
  return violations.map(({ path }) => path).sort()
}

export const string = { type: 'string' } as const

export function closed(properties: object, more: object = {}): object {
  return { type: 'object', properties, additionalProperties: false, ...more }
}

export function nest(levels: number, wrap: (inner: unknown) => unknown, innermost: unknown): unknown {
  let value = innermost
  for (let level = 0; level < levels; level++) value = wrap(value)
  return value
}
